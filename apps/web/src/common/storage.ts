import * as v from "valibot";

/** "browser" lasts for good and is shared by all tabs. "tab" outlives a reload, and is copied into a duplicated tab. */
export type Scope = "browser" | "tab";

/** A browser may forbid storage, or have none left, and the page then just forgets. */
function withStorage<Result>(scope: Scope, work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(scope === "browser" ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}

export function readText(scope: Scope, key: string): string | undefined {
  return withStorage(scope, (storage) => storage.getItem(key) ?? undefined);
}

/** With undefined, the key is removed. */
export function writeText(scope: Scope, key: string, text: string | undefined): void {
  withStorage(scope, (storage) => (text === undefined ? storage.removeItem(key) : storage.setItem(key, text)));
}

/** Undefined for whatever does not fit the schema. A key ends in its format's version, as in "arcade-form-1". */
export function readJson<Value>(scope: Scope, key: string, schema: v.GenericSchema<Value>): Value | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), readText(scope, key));
  return parsed.success ? parsed.output : undefined;
}

export function listKeys(scope: Scope, prefix: string): string[] {
  return (withStorage(scope, Object.keys) ?? []).filter((key) => key.startsWith(prefix));
}
