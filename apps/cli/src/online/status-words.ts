import type { ClientStatus } from "@arcade/protocol";

/** A status names its cause only in words, and these are the client's for a `shutdown` message. */
const SHUT_DOWN = "The server has shut down.";

/** Whether the server said that it was stopping. Its rooms have then ended, though the client still tries again. */
export function hasShutDown({ message }: ClientStatus): boolean {
  return message.startsWith(SHUT_DOWN);
}

/** A status for the screen, which promises no reconnection to a server that was stopped on purpose. */
export function statusWords(status: ClientStatus): string {
  const waits = status.state === "reconnecting" && hasShutDown(status);
  return waits ? `${SHUT_DOWN} Waiting in case its host starts it again.` : status.message;
}
