import type { Command } from "commander";
import { UsageError } from "../../../command/errors.js";
import { withExamples } from "../../../command/options.js";
import type { Shell } from "../../../command/shell.js";
import { type JudgeFlags, readJudging, withJudging } from "./log-file.js";
import { ReplayScreen } from "./replay-screen.js";
import { readStory } from "./story.js";

export function defineReplay(command: Command, shell: Shell): void {
  command
    .description("play anybody's log on the screen, and stop at each finding")
    .argument("<log>", "the log file")
    .action(async (path: string, flags: JudgeFlags): Promise<void> => {
      const story = readStory(path, readJudging(flags));
      if (!shell.interactive)
        throw new UsageError("a replay needs a terminal; `arcade rope check` prints the same findings");
      await shell.screen((terminal) => terminal.show(({ finish }) => new ReplayScreen(story, finish)));
      shell.tell(story.verdict);
    });
  withExamples(withJudging(command), "arcade rope replay match.log");
}
