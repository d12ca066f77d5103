import * as v from "valibot";
import { ROOM_CODE } from "./links.js";
import { cleanText } from "./text.js";

/** A server may allow longer names and lines than the defaults, so a client cuts only what is absurd. */
const LONGEST_TEXT = 1000;

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const secondsSchema = v.pipe(v.number(), v.finite(), v.minValue(0));
export const codeSchema = v.pipe(v.string(), v.regex(ROOM_CODE));
export const flagSchema = v.optional(v.boolean("must be true or false"), false);
export const textSchema = v.pipe(
  v.string(),
  v.transform((text: string) => cleanText(text, LONGEST_TEXT)),
);
/** What every text frame is: a JSON object with a type. */
export const frameSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ type: v.string() }));

/** A number within limits, or else left out. An issue's message reads on from the number's name. */
export function rangeSchema({ default: fallback, min, max }: Record<"default" | "min" | "max", number>, whole = true) {
  const rule = `must be a ${whole ? "whole " : ""}number from ${min} to ${max}`;
  const fits = (value: number): boolean => value >= min && value <= max && (!whole || Number.isInteger(value));
  return v.optional(v.pipe(v.number(rule), v.check(fits, rule)), fallback);
}

/** Keeps only the settings that `known` names: a later server may send more. */
export function knownSettingsSchema(known: object): v.GenericSchema<unknown, object> {
  return v.object(v.entriesFromList(Object.keys(known), v.optional(v.unknown())));
}

/** The schema of the message that has this type and these fields. */
export function defineMessage<const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) {
  return v.object({ type: v.literal(type), ...fields });
}
