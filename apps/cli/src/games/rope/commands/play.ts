import { RopeError } from "@arcade/rope-sim";
import { MODES, type Mode, playMatchIn } from "@arcade/rope-sim/node";
import { type Command, Option } from "commander";
import { Failure } from "../../../command/errors.js";
import { drawSeed, jsonOption, withExamples, withList } from "../../../command/options.js";
import { print, printJson } from "../../../command/print.js";
import { Prompter } from "../../../command/prompter.js";
import type { Shell } from "../../../command/shell.js";
import type { StartMatch } from "../screens/start-match.js";
import { anyCoach } from "./coach-choice.js";
import { tiedToExit } from "./interrupt.js";
import { MatchFiles } from "./match-files.js";
import { type RuleOptions, readRules, withRules } from "./options.js";
import { playPlain } from "./plain.js";

interface PlayOptions extends RuleOptions {
  mode: Mode;
  coach1: string;
  coach2: string;
  log?: string;
  shiviz?: string;
  plain?: boolean;
  json?: boolean;
}

export function definePlay(command: Command, shell: Shell): void {
  command
    .description("watch or coach a match")
    .option("--coach1 <coach>", "who picks for team 1", "strongest")
    .option("--coach2 <coach>", "who picks for team 2", "strongest")
    .addOption(new Option("--mode <mode>", "where the 13 entities run").choices(Object.keys(MODES)).default("local"))
    .option("--log <file>", "where the log goes (default: a new rope-SEED.log)")
    .option("--shiviz <file>", "also write the run as ShiViz reads it")
    .option("--plain", "print lines of text instead of the full screen")
    .addOption(jsonOption())
    .action((options: PlayOptions) => play(options, shell));
  withRules(withList(command, "Modes", MODES));
  withExamples(
    command,
    "arcade rope --coach1 human --coach2 thrifty",
    "arcade rope --mode rmi --shiviz run.txt",
    "arcade rope --coach1 mine.mjs --coach2 lookahead",
    "arcade rope --seed 7 --set knockOut=3 --log match.log --json",
  );
}

async function play(options: PlayOptions, shell: Shell): Promise<void> {
  const { mode, coach1, coach2, seed = drawSeed() } = options;
  const settings = readRules(options);
  const [one, two] = [await anyCoach(coach1), await anyCoach(coach2)];
  const files = new MatchFiles(options);
  const log = files.openLog(seed);
  const note = `Seed ${seed}. The log is in ${log}`;
  const start: StartMatch = ({ onEvent, onHost, person, signal }) =>
    tiedToExit((tie) =>
      playMatchIn(mode, {
        seed,
        settings,
        signal,
        coaches: [one === "human" ? person : one, two === "human" ? person : two],
        onHost(name, host) {
          tie(host);
          onHost?.(name, host);
        },
        onEvent(event) {
          files.record(event);
          onEvent(event);
        },
      }),
    );
  try {
    if (options.json) {
      shell.tell(note);
      const { winner, score, games } = await playPlain(start, new Prompter(process.stderr), () => {});
      printJson({ seed, mode, winner, score, games, log });
    } else if (options.plain || !shell.interactive) {
      shell.tell(note);
      await playPlain(start, new Prompter(), print);
    } else {
      const { nameCoaches, playOnScreen } = await import("../screens/local-game.js");
      const captions = { detail: `${mode} · seed ${seed}`, ...nameCoaches(coach1, coach2), note };
      const partingWords = await shell.screen((terminal) => {
        shell.tell(note);
        return playOnScreen(terminal, start, captions);
      });
      shell.tell(partingWords);
    }
  } catch (error) {
    throw error instanceof RopeError ? new Failure(error.message, { cause: error }) : error;
  } finally {
    files.close();
  }
}
