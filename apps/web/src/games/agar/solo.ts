import { hostAgar } from "@arcade/rooms/agar";
import { tape } from "./saving.js";

/** Agar's room for a game against the computer, which is recorded. */
export function hostRecorded(): ReturnType<typeof hostAgar> {
  return hostAgar({ record: tape.record });
}
