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

type Table = Readonly<Record<string, SettingInfo>>;
type Values<Infos extends Table> = { readonly [Name in keyof Infos]: Infos[Name]["default"] };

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

function toSchema({ min, max, integer }: SettingInfo): v.GenericSchema<unknown, number | boolean> {
  if (min === undefined || max === undefined) return v.boolean("true or false");
  const allowed = `a ${integer ? "whole " : ""}number from ${min} to ${max}`;
  return v.pipe(
    v.number(allowed),
    v.check((value: number) => value >= min && value <= max && (!integer || Number.isInteger(value)), allowed),
  );
}

type ErrorClass = new (message: string) => Error;

function assertValues<Infos extends Table>(
  table: Infos,
  values: object,
  Failure: ErrorClass,
): asserts values is Values<Infos> {
  for (const [name, value] of Object.entries(values)) {
    if (!Object.hasOwn(table, name)) {
      throw new Failure(`there is no setting "${name}"; the settings are ${Object.keys(table).join(", ")}`);
    }
    const [issue] = v.safeParse(toSchema(table[name]), value).issues ?? [];
    if (issue) throw new Failure(`${name} must be ${issue.message}, not ${issue.received}`);
  }
}

/**
 * Checks settings from any source against a table, and fills in its defaults. Of each pair in `ordered`, the first
 * must be the smaller. Throws a `Failure` that names the setting and what is allowed.
 */
export function parseByTable<Infos extends Table>(
  table: Infos,
  ordered: readonly (readonly [keyof Infos & string, keyof Infos & string])[],
  input: object,
  Failure: ErrorClass,
): Values<Infos> {
  const values: object = Object.fromEntries([
    ...Object.entries(table).map(([name, info]) => [name, info.default]),
    ...Object.entries(input).filter(([, value]) => value !== undefined),
  ]);
  assertValues(table, values, Failure);
  for (const [small, large] of ordered) {
    if (values[small] >= values[large]) {
      throw new Failure(`${small} (${values[small]}) must be less than ${large} (${values[large]})`);
    }
  }
  Object.freeze(values);
  return values;
}
