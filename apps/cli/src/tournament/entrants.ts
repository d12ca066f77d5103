import { dirname, parse, relative, resolve, sep } from "node:path";
import { claimIfFile, findProgram, isCommand, namesBot } from "../bots/program.js";
import { UsageError } from "../command/errors.js";
import { isFolder } from "../command/many-files.js";
import { printable } from "../terminal/printable.js";
import { findHandIns } from "./hand-ins.js";

export interface Entrant<BuiltIn extends string = string> {
  /** No other entrant has it. */
  readonly name: string;
  /** What a command takes for it: a built-in name, a path or `run:COMMAND`. */
  readonly spec: string;
  readonly builtIn?: BuiltIn;
}

/** An entrant with the names that it could have, shortest first. */
type Candidate<BuiltIn extends string> = Omit<Entrant<BuiltIn>, "name"> & { readonly names: string[] };

/** `bot`, `ada/bot`, `class/ada/bot` and so on. A file found in a person's folder is never named without that. */
function listNames(path: string, root = dirname(path)): string[] {
  const { dir, name } = parse(resolve(path));
  const parts = [...dir.split(sep).filter(Boolean), name];
  const names = parts.map((_, index) => printable(parts.slice(-1 - index).join("/")).normalize());
  return names.slice(relative(root, path).split(sep).length - 1);
}

function findCandidates<BuiltIn extends string>(word: string, builtIns: readonly BuiltIn[]): Candidate<BuiltIn>[] {
  const builtIn = builtIns.find((name) => name === word);
  if (builtIn) return [{ spec: word, builtIn, names: [word] }];
  if (isFolder(word)) {
    const paths = findHandIns(word);
    for (const path of paths) claimIfFile(path);
    return paths.map((spec) => ({ spec, names: listNames(spec, word) }));
  }
  // A file that cannot be run is its author's fault, and costs only them. One that is missing is a slip of the hand.
  if (!isCommand(word) && claimIfFile(word)) return [{ spec: word, names: listNames(word) }];
  if (namesBot(word)) return [{ spec: word, names: [findProgram(word).name] }];
  throw new UsageError(`there is no bot or folder "${word}": name a file, a folder, or one of ${builtIns.join(", ")}`);
}

/** The same names, where each repeat has a number. Case is ignored, as many disks do. */
export function numberRepeats(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name}-${number}`;
    taken.add(free.toLowerCase());
    return free;
  });
}

/** Each takes its shortest name that nobody from another folder could have. In one folder, the endings differ. */
function tellApart(candidates: readonly Candidate<string>[]): string[] {
  const names = candidates.map(({ spec, names }) => {
    const others = candidates.filter((other) => other.spec !== spec);
    const isTwin = (other: Candidate<string>): boolean => other.names.at(-1) === names.at(-1);
    const name = names.find((name) => others.every((other) => isTwin(other) || !other.names.includes(name)));
    return (name ?? names[0]) + (others.some(isTwin) && !isCommand(spec) ? printable(parse(spec).ext) : "");
  });
  return numberRepeats(names);
}

/** Whom bots, folders of bots and built-in names stand for, each once. Name the command's outputs first. */
export function listEntrants<BuiltIn extends string>(
  words: readonly string[],
  builtIns: readonly BuiltIn[],
): Entrant<BuiltIn>[] {
  const all = words.flatMap((word) => findCandidates(word, builtIns));
  const candidates = [...new Map(all.map((candidate) => [candidate.spec, candidate])).values()];
  const names = tellApart(candidates);
  return candidates.map(({ spec, builtIn }, index) => ({ name: names[index], spec, builtIn }));
}
