import { realpathSync } from "node:fs";
import { parse } from "node:path";
import { inspect, types } from "node:util";
import { createContext, Script } from "node:vm";
import type { Action, View } from "@arcade/agar-engine";
import { printable } from "../terminal/printable.js";
import { strayErrorHandler } from "./stray-errors.js";
import { findLine, loadUserModule, type UserModule } from "./user-module.js";

/** A thought that takes longer, in ms, is taken for an endless loop. */
const LONGEST_THOUGHT_MS = 2000;
/** The most characters of a fault that are shown. */
const FAULT_LENGTH = 200;
const STILL: Action = { dx: 0, dy: 0 };
const EXPECTED = "an action such as { dx: 10, dy: 0, split: false }";

/** Only a script's time limit can stop a function that never returns. It is no sandbox. */
const CALL = new Script("call()");

function show(value: unknown): string {
  const text = types.isNativeError(value)
    ? `${value.name}: ${value.message}`
    : inspect(value, { breakLength: Infinity });
  return printable(text).slice(0, FAULT_LENGTH);
}

function isOffset(value: unknown): value is number {
  return Number.isFinite(value);
}

function isFlag(value: unknown): value is boolean | undefined {
  return value === undefined || typeof value === "boolean";
}

function readAction(answer: unknown): Action | null {
  if (typeof answer !== "object" || answer === null) return null;
  const { dx, dy, split, throw: thrown }: { [Key in keyof Action]?: unknown } = answer;
  return isOffset(dx) && isOffset(dy) && isFlag(split) && isFlag(thrown) ? { dx, dy, split, throw: thrown } : null;
}

/** A user's function, made safe to ask: where it fails it stands still, and its first fault is told. */
export class UserBot {
  /** The file's name without its ending. */
  readonly name: string;
  private readonly file: string;
  private readonly context = createContext();
  private told = false;
  private stuck = false;

  constructor(
    private readonly path: string,
    private readonly run: UserModule["run"],
    private readonly tell: (line: string) => void,
  ) {
    this.name = printable(parse(path).name).trim() || "bot";
    this.file = realpathSync(path);
  }

  /** The function is not asked while it has no cell to steer. */
  think(view: View): Action {
    if (this.stuck || view.result || !view.player?.size) return STILL;
    // Views share their scores and leaderboard with the match. The settings are frozen.
    const copy = { ...structuredClone(view), settings: view.settings };
    let action = STILL;
    this.context.call = (): void => {
      action = this.ask(copy);
    };
    try {
      CALL.runInContext(this.context, { timeout: LONGEST_THOUGHT_MS });
    } catch {
      this.stuck = true;
      this.tell(`${this.path}: the bot gave no answer in ${LONGEST_THOUGHT_MS / 1000} s. It stands still from now on.`);
    }
    return action;
  }

  private ask(view: View): Action {
    const { run } = this;
    const { tick } = view;
    const threw = (error: unknown): Action => this.fail(tick, `threw ${show(error)}`, error);
    try {
      const answer = strayErrorHandler.run(threw, run, view);
      if (!types.isPromise(answer))
        return readAction(answer) ?? this.fail(tick, `returned ${show(answer)}, not ${EXPECTED}`);
      // Left alone, its rejection would end the process.
      answer.catch(() => {});
      return this.fail(tick, `returned a promise, not ${EXPECTED}; it must not be async`);
    } catch (error) {
      return threw(error);
    }
  }

  private fail(tick: number, fault: string, error?: unknown): Action {
    if (this.told) return STILL;
    this.told = true;
    const place = this.path + (error instanceof SyntaxError ? "" : findLine(error, this.file));
    this.tell(`${place}: at tick ${tick} the bot ${fault}. It stands still whenever it fails.`);
    return STILL;
  }
}

/** Throws a `UsageError` if the file holds no bot. */
export async function loadBot(path: string, tell: (line: string) => void): Promise<UserBot> {
  const { run } = await loadUserModule(path, "bot");
  return new UserBot(path, run, tell);
}
