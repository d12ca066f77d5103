import { homedir, tmpdir } from "node:os";
import { join, sep } from "node:path";
import { addRopeMatch, describeRung, findOutcome, type ProfileKeeper } from "@arcade/play/profile";
import { RopeError } from "@arcade/rope-sim";
import { MODES, type Mode, playMatchIn } from "@arcade/rope-sim/node";
import { type Command, Option } from "commander";
import { spoilsScreen } from "../../../bots/log.js";
import { type TimeLimitFlag, timeLimitOption } from "../../../bots/time-limit.js";
import { Failure, UsageError } from "../../../command/errors.js";
import { drawSeed, jsonOption, withExamples, withList } from "../../../command/options.js";
import { prepareFolder } from "../../../command/output-file.js";
import { print, printJson } from "../../../command/print.js";
import { Prompter } from "../../../command/prompter.js";
import type { Shell } from "../../../command/shell.js";
import { findProfileFolder } from "../../../profile/profile-file.js";
import { withProfile } from "../../../profile/with-profile.js";
import type { Captions } from "../screens/match-screen.js";
import type { StartMatch } from "../screens/start-match.js";
import { CoachStaff, seatCoach } from "./coach-choice.js";
import { tiedToExit } from "./interrupt.js";
import { type Coaches, findRung, listRematches } from "./ladder.js";
import { MatchFiles } from "./match-files.js";
import { type RuleOptions, readRules, withRules } from "./options.js";
import { playPlain } from "./plain.js";

interface PlayOptions extends RuleOptions, Coaches, TimeLimitFlag {
  mode: Mode;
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
    .addOption(timeLimitOption(0))
    .addOption(new Option("--mode <mode>", "where the 13 entities run").choices(Object.keys(MODES)).default("local"))
    .option("--log <file>", "where the log goes (default: a new rope-SEED.log)")
    .option("--shiviz <file>", "also write the run as ShiViz reads it")
    .option("--plain", "print lines of text instead of the full screen")
    .addOption(jsonOption())
    .action((options: PlayOptions) => withProfile(shell, (keeper) => playSeries(options, shell, keeper)));
  withRules(withList(command, "Modes", MODES));
  withExamples(
    command,
    "arcade rope --coach1 human --coach2 thrifty",
    "arcade rope --mode rmi --shiviz run.txt",
    "arcade rope --coach1 mine.mjs --coach2 lookahead",
    "arcade rope --seed 7 --set knockOut=3 --log match.log --json",
  );
}

/** One match and the rematches that a person asks for, each with a new seed and a log of its own. */
async function playSeries(first: PlayOptions, shell: Shell, keeper: ProfileKeeper): Promise<void> {
  for (let options = first; ; ) {
    const staff = new CoachStaff({ timeLimit: options.timeLimit, quiet: isOnScreen(options, shell) && spoilsScreen() });
    const next = await play(options, staff, shell, keeper).finally(() => staff.close());
    if (!next) return;
    options = { ...options, ...next, seed: undefined, log: undefined, shiviz: undefined };
  }
}

function isOnScreen({ json, plain }: PlayOptions, shell: Shell): boolean {
  return !json && !plain && shell.interactive;
}

/** The folder for the menu's logs. A profile that cannot be written to must not stop the match. */
function prepareLogFolder(): string {
  const folder = join(findProfileFolder(), "logs");
  try {
    prepareFolder(folder);
    return folder;
  } catch (error) {
    if (error instanceof UsageError) return tmpdir();
    throw error;
  }
}

/** Resolves to the coaches of the next match, if the person wants one. */
async function play(
  options: PlayOptions,
  staff: CoachStaff,
  shell: Shell,
  keeper: ProfileKeeper,
): Promise<Coaches | undefined> {
  const { mode, coach1, coach2, seed = drawSeed() } = options;
  const settings = readRules(options);
  const [one, two] = [await staff.find(coach1), await staff.find(coach2)];
  const files = new MatchFiles(options);
  const log = files.openLog(seed, shell.inMenu ? prepareLogFolder() : undefined);
  const rung = options.set ? undefined : findRung(options);
  const note = `Seed ${seed}. The log is in ${log}`;
  const start: StartMatch = ({ onEvent, onHost, person, signal }) =>
    tiedToExit((tie) =>
      playMatchIn(mode, {
        seed,
        settings,
        signal,
        coaches: [
          one === "human" ? person : seatCoach(one, () => seed),
          two === "human" ? person : seatCoach(two, () => seed),
        ],
        onHost(name, host) {
          tie(host);
          onHost?.(name, host);
        },
        onEvent(event) {
          files.record(event);
          if (rung && event.action === "declareMatchWinner") {
            void keeper.save(addRopeMatch(rung.coach, findOutcome(event.snapshot.winner, rung.side)));
          }
          if (event.action === "declareMatchWinner") void staff.announce(event.snapshot);
          onEvent(event);
        },
      }),
    );
  try {
    if (options.json) {
      shell.tell(note);
      const { winner, score, games } = await playPlain(start, new Prompter(process.stderr), () => {});
      printJson({ seed, mode, winner, score, games, log });
    } else if (!isOnScreen(options, shell)) {
      shell.tell(note);
      await playPlain(start, new Prompter(), print);
    } else {
      const { nameCoaches, playOnScreen } = await import("../screens/local-game.js");
      const shortLog = log.startsWith(homedir() + sep) ? `~${log.slice(homedir().length)}` : log;
      let next: Coaches | undefined;
      const captions: Captions = {
        detail: `${mode} · seed ${seed}`,
        ...nameCoaches(coach1, coach2),
        note: `The log is in ${shortLog}`,
        describeRecord: () => (rung ? describeRung(rung.coach, keeper.profile) : ""),
        listRematches: () =>
          listRematches(options, rung, keeper.profile).map(({ hint, coaches }) => ({
            hint,
            choose: () => (next = coaches),
          })),
      };
      const partingWords = await shell.screen((terminal) => {
        shell.tell(note, `Log: ${shortLog}`);
        return playOnScreen(terminal, start, captions);
      });
      shell.tell(partingWords);
      return next;
    }
  } catch (error) {
    throw error instanceof RopeError ? new Failure(error.message, { cause: error }) : error;
  } finally {
    files.close();
  }
}
