import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, extname, parse } from "node:path";
import { looksLikeBot } from "../bots/program.js";
import { messageOf, UsageError } from "../command/errors.js";
import { isFolder, listFolder } from "../command/many-files.js";
import { printNotice } from "../command/print.js";
import { wrap } from "../terminal/text.js";

/** What tools leave in a project. */
const LITTER = /^(__pycache__|__MACOSX|node_modules|venv|Thumbs\.db|desktop\.ini)$/;
/** The name of the file that starts a bot of several files: bot, main, coach, race-bot or RaceBot. */
const MAIN = /(^|[-_ ])([Bb]ot|[Mm]ain|[Cc]oach)$|[a-z](Bot|Coach)$/;
const SOURCE = /\.(py|java|[cm]?js)$/i;
/** What a bot's own source has, and a helper's has not: it reads its input, or has a default export. */
const PLAYS = /stdin|input\s*\(|open\(0|\bmain\s*\(|export\s+default|as\s+default|module\.exports\s*=/;
const LARGEST_SOURCE = 2 ** 20;
/** This also ends a circle of links. */
const DEEPEST = 6;

function listContents(folder: string): string[] {
  return listFolder(folder).filter((path) => !LITTER.test(basename(path)));
}

function isBot(path: string): boolean {
  return existsSync(path) && statSync(path).isFile() && looksLikeBot(path);
}

/** Empty for what is no source, or cannot be read: whoever starts it will say why. */
function readSource(path: string): string {
  try {
    return SOURCE.test(path) && statSync(path).size <= LARGEST_SOURCE ? readFileSync(path, "latin1") : "";
  } catch {
    return "";
  }
}

/** Those among one folder's files that do not play, and that another of their language imports. */
function findHelpers(paths: readonly string[]): string[] {
  const files = paths.map((path) => {
    const source = readSource(path);
    // Java needs no import for a class of the same folder.
    const imports = /\.java$/i.test(path) ? source : source.match(/^.*\b(import|from|require)\b.*$/gm)?.join(" ");
    return { path, plays: PLAYS.test(source), uses: new Set(imports?.match(/[\w-]+/g)) };
  });
  const isUsed = (helper: string): boolean =>
    files.some(
      ({ path, uses }) => path !== helper && extname(path) === extname(helper) && uses.has(parse(helper).name),
    );
  return files.flatMap(({ path, plays }) => (!plays && isUsed(path) ? path : []));
}

/** The bots nearest to the top of one person's folder. Beside a main file, the others are its parts. */
function findOwnBots(folder: string, depth = 1): string[] {
  const contents = listContents(folder);
  const helpers = findHelpers(contents);
  const bots = contents.filter((path) => isBot(path) && !helpers.includes(path));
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
  const contents = listContents(folder);
  const helpers = findHelpers(contents);
  const handIns = contents.map((path) => ({ path, bots: helpers.includes(path) ? [] : findBotsAt(path) }));
  const bots = handIns.flatMap((handIn) => handIn.bots);
  if (bots.length === 0) {
    throw new UsageError(`the folder ${folder} holds no bot: no .mjs, .js, .py, .java or executable file`);
  }
  const passed = handIns.flatMap(({ path, bots }) => (bots.length > 0 || /\.csv$/i.test(path) ? [] : basename(path)));
  if (passed.length > 0) printNotice(wrap(`No bot, so left out of ${folder}: ${passed.join(", ")}`, 79).join("\n"));
  return bots;
}
