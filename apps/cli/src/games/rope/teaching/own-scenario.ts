// A user's module as a scenario. It is loaded in a thread of its own, whose console this takes over.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { format } from "node:util";
import type { Scenario, Stage } from "@arcade/rope-sim";
import { matchScenario, type RegionMakers } from "@arcade/rope-sim/internal";
import { importModule } from "../../../bots/import-module.js";
import { codeOf, messageOf, UsageError } from "../../../command/errors.js";

const EXPORTS =
  "export a function as default (monitors and tasks), or as bench, playground or site (a region of the match)";

/** FILE:LINE, if the error came through that file. */
export function locate(error: unknown, file: string): string | null {
  const stack = (error instanceof Error && error.stack) || "";
  const path = realpathSync(file);
  const after = stack.split(`${pathToFileURL(path).href}:`)[1] ?? stack.split(`${path}:`)[1];
  return after ? `${file}:${Number.parseInt(after, 10)}` : null;
}

async function importFile(file: string): Promise<RegionMakers & { default?: Scenario }> {
  try {
    return await importModule(file);
  } catch (error) {
    if (codeOf(error) === "ERR_MODULE_NOT_FOUND" && messageOf(error).includes("'@arcade/")) {
      throw new UsageError(
        `${file} needs no import from Arcade, since its function is given all that it needs: ${EXPORTS}`,
      );
    }
    // Node gives the line of a module's syntax error only as it prints it.
    if (error instanceof SyntaxError && !locate(error, file)) {
      error.stack = spawnSync(process.execPath, ["--check", file], { encoding: "utf8" }).stderr;
    }
    throw error;
  }
}

/** What is printed in thousands of runs is of use only in the trace of the one that fails. */
function printInto(note: Stage["note"]): void {
  const print = (...values: unknown[]): void => note?.(`prints: ${format(...values)}`);
  Object.assign(console, { log: print, info: print, debug: print, warn: print, error: print });
}

/** The same task, whose error says where in the file it came from, and in the trace who threw it. */
function located(body: () => void | Promise<void>, file: string, stage?: Stage): () => Promise<void> {
  return async (): Promise<void> => {
    try {
      await body();
    } catch (error) {
      const place = locate(error, file);
      if (!place) throw error;
      stage?.note?.(`fails at ${place}`);
      throw new Error(`${messageOf(error)} (${place})`);
    }
  };
}

export async function loadScenario(file: string): Promise<Scenario> {
  const { default: own, bench, playground, site } = await importFile(file);
  const regions = [bench, playground, site].filter((maker) => maker !== undefined);
  const given = own === undefined ? regions : [own];
  if (given.length === 0 || given.some((maker) => typeof maker !== "function"))
    throw new UsageError(`${file}: ${EXPORTS}`);
  if (own && regions.length > 0) throw new UsageError(`${file}: ${EXPORTS}, but not both`);
  const scenario = own ?? matchScenario(undefined, { bench, playground, site });
  return (stage) => {
    printInto(stage.note);
    const built = scenario(stage);
    const tasks = Object.entries(built?.tasks ?? {});
    if (tasks.length === 0 || tasks.some(([, body]) => typeof body !== "function")) {
      throw new UsageError(
        `${file}: its function must not be async, and must return { tasks }, with an async function for each task's name`,
      );
    }
    return {
      tasks: Object.fromEntries(tasks.map(([name, body]) => [name, located(body, file, stage)])),
      check: built.check && located(built.check, file),
    };
  };
}
