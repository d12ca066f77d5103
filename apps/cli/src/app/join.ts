import type { ProfileKeeper } from "@arcade/play/profile";
import { parseLink } from "@arcade/protocol";
import { type Command, Option } from "commander";
import { type TimeLimitFlag, timeLimitOption } from "../bots/time-limit.js";
import { Failure, messageOf, UsageError } from "../command/errors.js";
import { nameOption } from "../command/name-option.js";
import { wholeNumber, withExamples } from "../command/options.js";
import type { Shell } from "../command/shell.js";
import { visitAsBot } from "../games/agar/commands/online-bot.js";
import { GAMES } from "../games/table.js";
import { askForAddress } from "../online/address-prompt.js";
import { visit } from "../online/visit.js";
import { withProfile } from "../profile/with-profile.js";
import type { Terminal } from "../terminal/terminal.js";

interface JoinFlags extends TimeLimitFlag {
  name?: string;
  watch?: boolean;
  bot?: string;
  rounds?: number;
}

/** More rounds than a bot could play in years. */
const MOST_ROUNDS = 1_000_000;

export function define(command: Command, shell: Shell): void {
  command
    .argument("[url]", "a server's address or a room's link (default: asked for)")
    .addOption(nameOption("the name that others see"))
    .option("--watch", "watch rooms without taking a seat")
    .addOption(new Option("--bot <bot>", "let an agar bot of your own play, without a screen").conflicts("watch"))
    .addOption(timeLimitOption())
    .option("--rounds <n>", "rounds after which the bot leaves (default: 1)", wholeNumber(1, MOST_ROUNDS))
    .action((url: string | undefined, flags: JoinFlags) => join(url, flags, shell));
  withExamples(
    command,
    "arcade join 192.168.1.20 --name Ada",
    "arcade join http://localhost:8080/r/CODE --watch",
    "arcade join localhost --bot mine.mjs --rounds 3",
  );
}

function join(url: string | undefined, flags: JoinFlags, shell: Shell): Promise<void> {
  const { bot: file, name, rounds, timeLimit } = flags;
  if (file === undefined && rounds !== undefined) throw new UsageError("--rounds is for a bot: add --bot FILE");
  if (file !== undefined && url === undefined) {
    throw new UsageError(`a bot needs a server's address or a room's link: arcade join localhost --bot ${file}`);
  }
  if (url === undefined)
    return withProfile(shell, (keeper) => shell.screen((terminal) => askAndVisit(terminal, flags, keeper)));
  try {
    parseLink(url);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
  if (file !== undefined) return visitAsBot({ url, file, name, rounds: rounds ?? 1, timeLimit });
  return withProfile(shell, (keeper) =>
    shell.screen((terminal) => visit(terminal, { ...flags, url, games: GAMES, keeper })),
  );
}

/** An address that leads nowhere comes back to be corrected. */
async function askAndVisit(terminal: Terminal, flags: JoinFlags, keeper: ProfileKeeper): Promise<void> {
  let url = await askForAddress(terminal);
  while (url !== null) {
    try {
      return await visit(terminal, { ...flags, url, games: GAMES, keeper });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      url = await askForAddress(terminal, url, error.message);
    }
  }
}
