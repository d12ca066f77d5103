import * as v from "valibot";

/** What help and forms need to know about one setting. Only numbers have limits. */
export interface SettingInfo<Value = number | boolean> {
  readonly default: Value;
  readonly description: string;
  readonly min?: number;
  readonly max?: number;
  /** True if only whole numbers are allowed. */
  readonly integer?: boolean;
}

/** A setting that takes any number within its limits. */
export function real(value: number, min: number, max: number, description: string): SettingInfo<number> {
  return { default: value, description, min, max, integer: false };
}

/** A setting that takes whole numbers within its limits. */
export function whole(value: number, min: number, max: number, description: string): SettingInfo<number> {
  return { default: value, description, min, max, integer: true };
}

export function flag(value: boolean, description: string): SettingInfo<boolean> {
  return { default: value, description };
}

/** What is wrong with a value, if anything. */
export function findFault({ min, max, integer }: SettingInfo, value: unknown): string | undefined {
  const allowed = `a ${integer ? "whole " : ""}number from ${min} to ${max}`;
  const isAllowed = (number: number): boolean => !integer || Number.isInteger(number);
  const schema =
    min === undefined || max === undefined
      ? v.boolean("true or false")
      : v.pipe(v.number(allowed), v.minValue(min, allowed), v.maxValue(max, allowed), v.check(isAllowed, allowed));
  const [issue] = v.safeParse(schema, value).issues ?? [];
  return issue && `must be ${issue.message}, not ${issue.received}`;
}
