// The solver beside a plain search, each in a process of its own, on drawn tracks or on the files given as arguments.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { checkTrack, parseTrack, solve, solveBarto } from "@arcade/racetrack";
import { plainSearch } from "./racetrack/plain.js";
import { bend, field, hairpins, ring } from "./racetrack/tracks.js";

interface Figures {
  readonly moves?: number;
  /** CPU time of the search alone. */
  readonly seconds: number;
  /** Peak resident memory of the whole process. */
  readonly mebibytes: number;
}

/** The argument with which this program calls itself, to search the track on its standard input. */
const CHILD = "--search";

function searchHere(kind: string): Figures {
  const track = parseTrack(readFileSync(0));
  const before = process.cpuUsage();
  const moves = kind === "plain" ? plainSearch(track) : solve(track).route?.length;
  const { user, system } = process.cpuUsage(before);
  return { moves, seconds: (user + system) / 1e6, mebibytes: process.resourceUsage().maxRSS / 1024 };
}

function measure(name: string, kind: "solver" | "plain", input: string | Buffer): Figures {
  const args = [fileURLToPath(import.meta.url), CHILD, kind];
  const figures: Figures = JSON.parse(execFileSync(process.execPath, args, { input, encoding: "utf8" }));
  const { moves = "no", seconds, mebibytes } = figures;
  console.log(`${name}, ${kind}: ${moves} moves, ${seconds.toFixed(2)} s, ${mebibytes.toFixed(0)} MiB`);
  return figures;
}

function compare(name: string, input: string | Buffer): void {
  const solver = measure(name, "solver", input);
  const plain = measure(name, "plain", input);
  if (solver.moves !== plain.moves) throw new Error(`${name}: the two searches disagree on the fewest moves`);
  const speed = (plain.seconds / solver.seconds).toFixed(1);
  console.log(`${name}: ${speed} times as fast, in ${(solver.mebibytes / plain.mebibytes).toFixed(2)} of the memory`);
}

/** A check beside the reading that it cannot do without. */
function compareCheck(name: string, text: string): void {
  const [reading, check] = [parseTrack, checkTrack].map((read) => {
    const before = process.cpuUsage();
    read(text);
    return (process.cpuUsage(before).user / 1e6).toFixed(2);
  });
  console.log(`${name}: read in ${reading} s, read and checked in ${check} s`);
}

/** The least expected cost beside a plain search for the fewest moves, which knows no slip. */
function compareBarto(name: string, text: string): void {
  const track = parseTrack(text);
  const before = process.cpuUsage();
  const { expected, states } = solveBarto(track);
  const { user, system } = process.cpuUsage(before);
  const seconds = ((user + system) / 1e6).toFixed(2);
  console.log(`${name}, Barto's rules: ${expected?.toFixed(3)} moves expected, ${states} states, ${seconds} s`);
  measure(name, "plain", text);
}

const args = process.argv.slice(2);
if (args[0] === CHILD) console.log(JSON.stringify(searchHere(args[1])));
else if (args[0] === "barto") compareBarto("bend 30 x 33", bend(30, 33));
else if (args.length > 0) for (const file of args) compare(file, readFileSync(file));
else {
  compareBarto("bend 30 x 33", bend(30, 33));
  for (const draw of [ring, hairpins]) compare(`${draw.name} 500 x 250`, draw(500, 250));
  // The plain search would take many minutes on these.
  for (const draw of [ring, hairpins]) measure(`${draw.name} 1000 x 500`, "solver", draw(1000, 500));
  for (const draw of [field, ring]) compareCheck(`${draw.name} 4096 x 4096`, draw(4096, 4096));
}
