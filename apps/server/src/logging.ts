import { cleanText } from "@arcade/protocol/internal";
import { pino } from "pino";
import type { Emit, ServerEvent } from "./events.js";

/** Enough for a stack trace. */
const FAULT_CHARACTERS = 4000;

/** Writes events as lines of JSON. What a client can cause many times a second is left to the metrics. */
export function logTo(destination: { write(line: string): void }): Emit {
  const logger = pino(
    {
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level: string) => ({ level }) },
    },
    destination,
  );
  return (event: ServerEvent): void => {
    if (event.type === "sent" || event.type === "received" || event.type === "tick" || event.type === "refused") return;
    if (event.type === "fault") {
      const cause = event.error instanceof Error ? (event.error.stack ?? event.error.message) : String(event.error);
      logger.error({ room: event.room, error: cleanText(cause, FAULT_CHARACTERS) }, event.type);
      return;
    }
    const { type, ...fields } = event;
    const worrying = event.type === "turned-away" || (event.type === "directory" && !event.up);
    logger[worrying ? "warn" : "info"](fields, type);
  };
}
