import { type Action, AgarEnvironment, SettingsError } from "@arcade/agar-engine";
import { Command } from "commander";
import { ANSWERS, show } from "../../../bots/answers.js";
import { UsageError } from "../../../command/errors.js";
import { withExamples } from "../../../command/options.js";
import { serveEnvironment } from "../../../env/serve.js";
import { type MatchFlags, readMatchFlags, withBuiltInMatchOptions } from "./options.js";

type EnvFlags = MatchFlags & { views?: boolean };

/** `arcade agar env`: a program learns against the built-in bots. */
export function envCommand(): Command {
  const command = new Command("env").description("a learning environment, driven by a JSON line each way");
  withBuiltInMatchOptions(command, 1).option("--views", "add the agent's whole view to each info").action(serve);
  return withExamples(
    command,
    `printf '%s\\n' '{"do":"reset"}' '{"do":"step","action":{"dx":50,"dy":0}}' | arcade agar env`,
    "arcade agar env --ffa --level easy --seconds 60 --views",
  );
}

function createEnvironment(flags: EnvFlags): AgarEnvironment {
  const { seed, bots, settings } = readMatchFlags(flags);
  const { level, mode, views } = flags;
  try {
    return new AgarEnvironment({ ...settings, seed, seats: bots + 1, level, mode, views });
  } catch (error) {
    throw error instanceof SettingsError ? new UsageError(error.message, { cause: error }) : error;
  }
}

function readAction(answer: unknown): Action {
  const action = ANSWERS.agar.read(answer);
  if (!action) throw new Error(`"action" must be ${ANSWERS.agar.expected}, not ${show(answer)}`);
  return action;
}

function serve(flags: EnvFlags): Promise<void> {
  return serveEnvironment(createEnvironment(flags), {
    step: (environment, action) => environment.step(readAction(action)),
    record: (environment) => ({ content: environment.toReplay() }),
  });
}
