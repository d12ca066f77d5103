import { existsSync, statSync } from "node:fs";
import { basename, parse } from "node:path";
import { looksLikeBot } from "../bots/program.js";
import { messageOf, UsageError } from "../command/errors.js";
import { isFolder, listFolder } from "../command/many-files.js";
import { printNotice } from "../command/print.js";
import { wrap } from "../terminal/text.js";

/** What tools leave in a project. */
const LITTER = /^(__pycache__|__MACOSX|node_modules|venv|Thumbs\.db|desktop\.ini)$/;
/** The name of the file that starts a bot of several files: bot, main, coach, race-bot or RaceBot. */
const MAIN = /(^|[-_ ])([Bb]ot|[Mm]ain|[Cc]oach)$|[a-z](Bot|Coach)$/;
/** This also ends a circle of links. */
const DEEPEST = 6;

function listContents(folder: string): string[] {
  return listFolder(folder).filter((path) => !LITTER.test(basename(path)));
}

function isBot(path: string): boolean {
  return existsSync(path) && statSync(path).isFile() && looksLikeBot(path);
}

/** The bots nearest to the top of one person's folder. Beside a main file, the others are its parts. */
function findOwnBots(folder: string, depth = 1): string[] {
  const contents = listContents(folder);
  const bots = contents.filter(isBot);
  const mains = bots.filter((path) => MAIN.test(parse(path).name));
  if (bots.length > 0 || depth === DEEPEST) return mains.length > 0 ? mains : bots;
  return contents.filter(isFolder).flatMap((inner) => findOwnBots(inner, depth + 1));
}

/** What cannot be read holds no bot, and stops nobody else. */
function findBotsAt(path: string): string[] {
  try {
    return isFolder(path) ? findOwnBots(path) : [path].filter(isBot);
  } catch (error) {
    printNotice(messageOf(error));
    return [];
  }
}

/** The bots in a class's folder, which holds a file or a folder for each person. Says what it passes over. */
export function findHandIns(folder: string): string[] {
  const handIns = listContents(folder).map((path) => ({ path, bots: findBotsAt(path) }));
  const bots = handIns.flatMap((handIn) => handIn.bots);
  if (bots.length === 0) {
    throw new UsageError(`the folder ${folder} holds no bot: no .mjs, .js, .py, .java or executable file`);
  }
  const passed = handIns.flatMap(({ path, bots }) => (bots.length > 0 || /\.csv$/i.test(path) ? [] : basename(path)));
  if (passed.length > 0) printNotice(wrap(`No bot, so left out of ${folder}: ${passed.join(", ")}`, 79).join("\n"));
  return bots;
}
