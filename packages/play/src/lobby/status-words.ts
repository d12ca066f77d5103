import type { ClientStatus } from "@arcade/protocol";

/** A status for the screen, which promises no reconnection to a server that was stopped on purpose. */
export function describeStatus({ state, cause, message }: ClientStatus): string {
  const waits = state === "reconnecting" && cause === "shutdown";
  return waits ? "The server has shut down. Waiting in case its host starts it again." : message;
}
