import { type Coach, type CoachName, resolveCoach } from "../../coaches/coaches.js";
import { describeThrown, RopeError } from "../../common/error.js";

/**
 * A built-in's name, or the file URL of a module whose default export is a coach: these run inside their entity.
 * A function, such as one that asks a person, stays in the caller's thread, and its entity asks it for each pick.
 */
export type CoachChoice = CoachName | URL | Coach;

/** A `CoachChoice` as plain data, to be sent to a coach's thread or process. */
export type CoachSource =
  | { readonly kind: "built-in"; readonly name: string }
  | { readonly kind: "module"; readonly url: string }
  | { readonly kind: "launcher" };

function fileHref(url: URL): string {
  if (url.protocol === "file:") return url.href;
  throw new RopeError("unknown-coach", `a coach's module must be a file, not ${url.href}`);
}

/** Throws a `RopeError` for an unknown name or a URL that is no file's, before anything is started. */
export function toCoachSource(choice: CoachChoice): CoachSource {
  if (typeof choice === "function") return { kind: "launcher" };
  if (choice instanceof URL) return { kind: "module", url: fileHref(choice) };
  resolveCoach(choice);
  return { kind: "built-in", name: choice };
}

function isCoach(value: unknown): value is Coach {
  return typeof value === "function";
}

/** The coach that a module exports by default. */
export async function loadModule(url: URL): Promise<Coach> {
  const loaded: { readonly default?: unknown } = await import(fileHref(url)).catch((cause: unknown) => {
    throw new RopeError("unknown-coach", `cannot load the coach ${url.href}: ${describeThrown(cause)}`, { cause });
  });
  if (isCoach(loaded.default)) return loaded.default;
  throw new RopeError("unknown-coach", `the coach ${url.href} must have a function as its default export`);
}

/** The function that a coach entity consults. `askLauncher` sends the launcher a pick request. */
export async function loadStrategy(strategy: CoachSource, askLauncher: Coach): Promise<Coach> {
  if (strategy.kind === "launcher") return askLauncher;
  return strategy.kind === "built-in" ? resolveCoach(strategy.name) : loadModule(new URL(strategy.url));
}
