import { RoundRecorder } from "@arcade/play/agar";
import type { ProfileKeeper } from "@arcade/play/profile";
import type { Command } from "commander";
import { spoilsScreen } from "../../../bots/log.js";
import { chooseName, nameOption } from "../../../command/name-option.js";
import { withExamples } from "../../../command/options.js";
import { OutputFile } from "../../../command/output-file.js";
import { guardExit, type Shell } from "../../../command/shell.js";
import { withProfile } from "../../../profile/with-profile.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { LocalFeed } from "../screens/local-feed.js";
import { AgarScreen } from "../screens/match-screen.js";
import { Warnings } from "../screens/warnings.js";
import { benchCommand } from "./bench.js";
import { envCommand } from "./env.js";
import { loadMatch } from "./guest-match.js";
import { type MatchFlags, readMatchFlags, withMatchOptions } from "./options.js";
import { Recordings, recordOption } from "./recordings.js";
import { replayCommand } from "./replay.js";
import { simulateCommand } from "./simulate.js";
import { tournamentCommand } from "./tournament.js";

export function define(command: Command, shell: Shell): void {
  const playCommand = command
    .command("play", { isDefault: true })
    .description("play against bots in the terminal")
    .addOption(nameOption("the name on your cell"))
    .action((flags: PlayFlags) => play(flags, shell));
  withExamples(
    withMatchOptions(playCommand, 1).addOption(recordOption()),
    "arcade agar play --name Ada --teams 4 --bots 19",
    "arcade agar play --ffa --seconds 120 --set startSize=200",
  );
  command.addCommand(simulateCommand().copyInheritedSettings(command));
  command.addCommand(tournamentCommand().copyInheritedSettings(command));
  command.addCommand(replayCommand(shell).copyInheritedSettings(command));
  command.addCommand(envCommand().copyInheritedSettings(command));
  command.addCommand(benchCommand().copyInheritedSettings(command));
  withExamples(command, "arcade agar --name Ada --ffa", "arcade agar play --help", "arcade agar simulate --seed 7");
}

type PlayFlags = MatchFlags & { name?: string; record?: string };

async function play(flags: PlayFlags, shell: Shell): Promise<void> {
  const { seed, bots, settings } = readMatchFlags(flags);
  const tell = (line: string): void => shell.tell(line);
  const file = OutputFile.named("--record", flags.record);
  // Without a terminal no match will be played, so an earlier recording must stay.
  const record = file && shell.interactive ? new Recordings(file, { tell, replaces: true }).next : undefined;
  const warnings = new Warnings();
  const quiet = spoilsScreen();
  const match = await loadMatch({ ...settings, seed, seats: bots + 1, record }, { ...flags, quiet }, (message) => {
    warnings.add(message.split("\n")[0]);
    tell(message);
  });
  const stopRecording = (): void => match.stopRecording();
  const show = (terminal: Terminal, keeper: ProfileKeeper): Promise<void> => {
    // With settings of one's own, any size is a matter of asking for it.
    const recorder = new RoundRecorder(flags.set ? undefined : keeper);
    const feed = new LocalFeed(match, chooseName(flags.name, keeper.profile.name, "You"), recorder);
    if (flags.seed === undefined) shell.tell(`Agar's seed was ${seed}.`);
    return terminal.show(({ finish }) => new AgarScreen(feed, finish, warnings)).finally(() => recorder.close());
  };
  await guardExit(stopRecording, () =>
    withProfile(shell, (keeper) => shell.screen((terminal) => show(terminal, keeper))),
  )
    .finally(stopRecording)
    .finally(() => match.close());
}
