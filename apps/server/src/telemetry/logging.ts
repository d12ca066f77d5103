import { cleanText } from "@arcade/protocol/internal";
import { pino } from "pino";
import type { LogDestination } from "../config/options.js";
import type { Emit, ServerEvent } from "./events.js";

/** Enough for a stack trace. */
const FAULT_CHARACTERS = 4000;
/** Unwritten bytes past which lines are dropped, as when nobody reads the pipe. */
const BACKLOG_BYTES = 2 ** 20;
const UNLOGGED: ReadonlySet<ServerEvent["type"]> = new Set(["sent", "received", "tick", "refused", "load"]);

/** Writes events as lines of JSON. What a client can cause many times a second is left to the metrics. */
export function logTo(destination: LogDestination): Emit {
  let lostLines = 0;
  // Games matter more than their log.
  const write = (line: string): void => {
    lostLines++;
    if ((destination.writableLength ?? 0) > BACKLOG_BYTES) return;
    try {
      destination.write(line);
      lostLines = 0;
    } catch {
      // The next line that is written has the count.
    }
  };
  const logger = pino(
    {
      base: undefined,
      mixin: () => (lostLines > 0 ? { lostLines } : {}),
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level: string) => ({ level }) },
    },
    { write },
  );
  return (event: ServerEvent): void => {
    if (UNLOGGED.has(event.type)) return;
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
