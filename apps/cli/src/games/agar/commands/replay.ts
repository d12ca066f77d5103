import { type Follow, Replay, ReplayError } from "@arcade/agar-engine";
import { MAX_REPLAY_MIB } from "@arcade/agar-engine/internal";
import { ReplayPlayback } from "@arcade/play/agar";
import { count } from "@arcade/play/common";
import { Command } from "commander";
import { Failure, UsageError } from "../../../command/errors.js";
import { readWhole } from "../../../command/files.js";
import { jsonOption, withExamples } from "../../../command/options.js";
import { print, printJson } from "../../../command/print.js";
import { Progress } from "../../../command/progress.js";
import type { Shell } from "../../../command/shell.js";
import { printable } from "../../../terminal/printable.js";
import { ReplayScreen } from "../screens/replay-screen.js";
import { report, toOutcome } from "./report.js";

interface ReplayFlags {
  follow?: string;
  json?: boolean;
}

/** So many names are offered in place of one that nobody had. */
const NAMES_OFFERED = 10;

/** `arcade agar replay`: a recorded round, on the screen or, without one, at full speed. */
export function replayCommand(shell: Shell): Command {
  const command = new Command("replay")
    .description("watch a match that --record stored, and check its hash")
    .argument("<file>", "the recording")
    .option("--follow <name>", "whom to follow (default: the first person who played, or the leader)")
    .addOption(jsonOption())
    .action((path: string, flags: ReplayFlags) => run(path, flags, shell));
  return withExamples(
    command,
    "arcade agar replay match.replay --follow Ada",
    "arcade agar replay match.replay --json",
  );
}

async function run(path: string, flags: ReplayFlags, shell: Shell): Promise<void> {
  const replay = load(path);
  const follow = flags.follow === undefined ? undefined : findFollowed(replay, flags.follow);
  if (replay.ending === "cut") {
    shell.tell(`${path} was cut short: it plays for ${count(replay.ticks, "tick")}, and holds no hash to check.`);
  }
  if (shell.interactive && !flags.json) {
    const feed = new ReplayPlayback(replay, follow);
    await shell.screen((terminal) => terminal.show(({ finish }) => new ReplayScreen(feed, finish)));
    if (feed.diverged) throw divergence(path);
    return;
  }
  playOut(replay);
  if (flags.json) printJson({ ...toOutcome(replay), ...(replay.result ? {} : { unfinished: replay.ending }) });
  else print(report(replay, "player"));
  if (replay.recordedHash !== null && replay.recordedHash !== replay.hash()) throw divergence(path);
}

function load(path: string): Replay {
  try {
    return new Replay(readWhole(path, MAX_REPLAY_MIB));
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const rescue = error.soundBytes > 0 ? `; a copy of its first ${error.soundBytes} bytes plays up to there` : "";
    throw new UsageError(`${path}: ${error.message}${rescue}`);
  }
}

function findFollowed({ players }: Replay, name: string): Follow {
  const peopleFirst = players.toSorted((a, b) => Number(b.person) - Number(a.person));
  const found = peopleFirst.find((player) => player.name.toLowerCase() === name.toLowerCase());
  if (found) return found.id;
  const names = peopleFirst.slice(0, NAMES_OFFERED).map((player) => printable(player.name));
  throw new UsageError(`--follow ${name}: nobody of that name played; try one of ${names.join(", ")}`);
}

function playOut(replay: Replay): void {
  const progress = new Progress();
  while (replay.tick < replay.ticks) {
    replay.step();
    progress.update("replaying", replay.tick / replay.ticks);
  }
  progress.end();
}

function divergence(path: string): Failure {
  return new Failure(`${path} does not reach the hash that it recorded: play it with the Arcade that made it`);
}
