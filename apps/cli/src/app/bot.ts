import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Argument, type Command, Option } from "commander";
import { ANSWERS, type BotGame } from "../bots/answers.js";
import { timeLimitOption } from "../bots/time-limit.js";
import { jsonOption, withExamples } from "../command/options.js";
import { FreeNames } from "../command/output-file.js";
import { print, printJson } from "../command/print.js";
import { checkBot } from "./bot-check.js";

const ENDINGS = { js: "mjs", python: "py", java: "java" } as const;

/** How to see a bot play, but for its file's name. */
const WATCH: Readonly<Record<BotGame, string>> = {
  agar: "arcade agar --bot ",
  rope: "arcade rope --coach1 ",
  race: "arcade race oval --alone --car a=bot:",
};

export function define(command: Command): void {
  const subcommand = (name: string): Command =>
    command
      .command(name)
      .addArgument(new Argument("<game>", "the game that it plays").choices(Object.keys(ANSWERS)))
      .addOption(jsonOption());
  const examples = ["arcade bot new race --language python", "arcade bot check race race-bot.py"];
  withExamples(command, ...examples);
  withExamples(subcommand("new"), examples[0])
    .description("write a bot that plays at once, to make your own")
    .addOption(new Option("--language <name>", "what it is written in").choices(Object.keys(ENDINGS)).default("js"))
    .action(writeStarter);
  withExamples(subcommand("check"), examples[1], 'arcade bot check rope "run:ruby coach.rb"')
    .description("try a bot in a short game, and say what is wrong with it")
    .argument("<bot>", "a .mjs, .js, .py, .java or executable file, or run:COMMAND")
    .addOption(timeLimitOption())
    .action(checkBot);
}

function writeStarter(game: BotGame, { language, json }: { language: keyof typeof ENDINGS; json?: boolean }): void {
  const ending = ENDINGS[language];
  // The build puts the starters beside the bundle.
  const source = readFileSync(join(import.meta.dirname, "starters", `${game}.${ending}`), "utf8");
  const file = new FreeNames(`${game}-bot.${ending}`).write(source);
  if (json) printJson({ file });
  else print(`Wrote ${file}.\n  Check it:  arcade bot check ${game} ${file}\n  Watch it:  ${WATCH[game]}${file}`);
}
