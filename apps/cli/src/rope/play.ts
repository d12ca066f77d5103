import {
  COACHES,
  type CoachName,
  describeMatch,
  formatRecord,
  parseSettings,
  playMatch,
  RopeError,
  SETTINGS,
  type Settings,
} from "@arcade/rope-sim";
import { type Command, Option } from "commander";
import { Failure, UsageError } from "../command/errors.js";
import { GrowingFile } from "../command/files.js";
import { drawSeed, jsonOption, readSettings, seedOption, withExamples, withSettings } from "../command/options.js";
import { print, printJson } from "../command/output.js";
import { Prompter } from "../command/prompter.js";
import type { Shell } from "../command/shell.js";
import { playPlain } from "./plain.js";
import type { StartMatch } from "./session.js";

interface PlayOptions {
  mode: "local";
  coach1: CoachName | "human";
  coach2: CoachName | "human";
  shift?: Settings["shift"];
  stopWhenDecided?: boolean;
  seed?: number;
  set?: string[];
  log?: string;
  plain?: boolean;
  json?: boolean;
}

const COACH_CHOICES = {
  ...COACHES,
  human: { description: "you: on screen, or three numbers a line on standard input" },
};

function coachOption(team: number): Option {
  return new Option(`--coach${team} <coach>`, `who picks for team ${team}`)
    .choices(Object.keys(COACH_CHOICES))
    .default("strongest");
}

export function definePlay(command: Command, shell: Shell): void {
  const coaches = Object.entries(COACH_CHOICES).map(([name, { description }]) => `  ${name.padEnd(14)}${description}`);
  command
    .description("watch or coach a match")
    .addOption(coachOption(1))
    .addOption(coachOption(2))
    .addOption(new Option("--mode <mode>", "where the 13 entities run").choices(["local"]).default("local"))
    .addOption(new Option("--shift <rule>", "how far a trial moves the mark").choices(["proportional", "unit"]))
    .option("--stop-when-decided", "end the match at 2-0")
    .addOption(seedOption())
    .option("--log <file>", "where the log goes (default: a new rope-SEED.log)")
    .option("--plain", "print lines of text instead of the full screen")
    .addOption(jsonOption())
    .addHelpText("after", ["", "Coaches:", ...coaches].join("\n"))
    .action((options: PlayOptions) => play(options, shell));
  withSettings(command, SETTINGS);
  withExamples(
    command,
    "arcade rope --coach1 human --coach2 thrifty",
    "arcade rope --seed 7 --set knockOut=3 --log match.log --json",
  );
}

function settingsOf({ set, shift, stopWhenDecided }: PlayOptions): Settings {
  const flags = { ...(shift && { shift }), ...(stopWhenDecided && { stopWhenDecided }) };
  try {
    return parseSettings({ ...readSettings(SETTINGS, set), ...flags });
  } catch (error) {
    throw error instanceof RopeError ? new UsageError(`--set: ${error.message}`) : error;
  }
}

async function play(options: PlayOptions, shell: Shell): Promise<void> {
  const { mode, coach1, coach2, seed = drawSeed() } = options;
  const settings = settingsOf(options);
  const log = options.log === undefined ? GrowingFile.fresh(`rope-${seed}`, ".log") : GrowingFile.replace(options.log);
  const note = `Seed ${seed}. The log is in ${log.path}`;
  const start: StartMatch = ({ onEvent, person, signal }) =>
    playMatch({
      seed,
      settings,
      signal,
      coaches: [coach1 === "human" ? person : coach1, coach2 === "human" ? person : coach2],
      onEvent(event) {
        log.append(formatRecord(event));
        onEvent(event);
      },
    });
  try {
    if (options.json) {
      shell.tell(note);
      const { winner, score, games } = await playPlain(start, new Prompter(process.stderr), () => {});
      printJson({ seed, mode, winner, score, games, log: log.path });
    } else if (options.plain || !shell.interactive) {
      shell.tell(note);
      await playPlain(start, new Prompter(), print);
    } else {
      const { playOnScreen } = await import("./screen.js");
      const captions = { detail: `${mode} · seed ${seed}`, coaches: [coach1, coach2] as const, note };
      const match = await shell.screen((terminal) => {
        shell.tell(note);
        return playOnScreen(terminal, start, captions);
      });
      shell.tell(match ? describeMatch(match) : "The match was left unfinished.");
    }
  } catch (error) {
    throw error instanceof RopeError ? new Failure(error.message, { cause: error }) : error;
  } finally {
    log.close();
  }
}
