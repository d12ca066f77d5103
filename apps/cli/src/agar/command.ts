import { type Command, InvalidArgumentError } from "commander";
import { withExamples } from "../command/options.js";
import { printable } from "../command/printable.js";
import type { Shell } from "../command/shell.js";
import { benchCommand } from "./bench.js";
import { loadMatch } from "./guest-match.js";
import { LocalFeed } from "./local-feed.js";
import { type MatchFlags, readMatchFlags, withMatchOptions } from "./options.js";
import { AgarScreen } from "./screen.js";
import { simulateCommand } from "./simulate.js";

export function define(command: Command, shell: Shell): void {
  const playCommand = command
    .command("play", { isDefault: true })
    .description("play against bots in the terminal")
    .option("--name <name>", "the name on your cell", readName, "You")
    .action((flags: PlayFlags) => play(flags, shell));
  withExamples(
    withMatchOptions(playCommand, 1),
    "arcade agar play --name Ada --teams 4 --bots 19",
    "arcade agar play --ffa --seconds 120 --set startSize=200",
  );
  command.addCommand(simulateCommand().copyInheritedSettings(command));
  command.addCommand(benchCommand().copyInheritedSettings(command));
  withExamples(command, "arcade agar --name Ada --ffa", "arcade agar play --help", "arcade agar simulate --seed 7");
}

type PlayFlags = MatchFlags & { name: string };

function readName(text: string): string {
  const name = printable(text).trim();
  if (name === "") throw new InvalidArgumentError("Give a name with at least one visible character.");
  return name;
}

async function play(flags: PlayFlags, shell: Shell): Promise<void> {
  const { seed, bots, settings } = readMatchFlags(flags);
  const match = await loadMatch({ ...settings, seed, seats: bots + 1 }, flags, (line) => shell.tell(line));
  return shell.screen((terminal) => {
    const feed = new LocalFeed(match, flags.name);
    if (flags.seed === undefined) shell.tell(`Agar's seed was ${seed}.`);
    return terminal.show(({ finish }) => new AgarScreen(feed, finish));
  });
}
