import { count } from "@arcade/play/common";
import { encodeShareCode, formatMoves, leaveAlone, MOVES, Race, RaceEnvironment, solveBarto } from "@arcade/racetrack";
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../../../command/errors.js";
import { print, printJson } from "../../../command/print.js";
import { quoteWord } from "../../../command/quote-word.js";
import { serveEnvironment } from "../../../env/serve.js";
import { checkCar } from "../setup/drivers.js";
import { type LoadedTrack, loadTrack, TrackCatalog } from "../setup/track-catalog.js";
import type { CommonOptions } from "./play.js";
import { withProgress } from "./with-progress.js";

export interface RulesOptions extends CommonOptions {
  rules: "game" | "barto";
  slip?: number;
  car?: string;
}

function readChance(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a chance from 0 to 1, such as 0.1.");
}

export function withRules(command: Command): Command {
  const rules = new Option("--rules <name>", "with barto, the car may slip, and a crash puts it back on a start cell");
  return command
    .addOption(rules.choices(["game", "barto"]).default("game"))
    .option("--slip <chance>", "how often a move does not accelerate (default: the track's, or 0.1)", readChance);
}

/** The track, once the options are known to fit it and each other. */
export function loadForRules(wanted: string, { dir, rules, slip, car }: RulesOptions): LoadedTrack {
  if (slip !== undefined && rules !== "barto") throw new UsageError("--slip is for Barto's rules: add --rules barto");
  const loaded = loadTrack(new TrackCatalog(dir).find(wanted));
  if (car !== undefined) checkCar(loaded, car);
  return loaded;
}

/** `race solve --rules barto`. */
export async function printExpectedCost(
  { name, track }: LoadedTrack,
  { json, slip, car }: RulesOptions,
): Promise<void> {
  const found = await withProgress((line) =>
    solveBarto(car === undefined ? track : leaveAlone(track, car), {
      slip,
      onProgress: ({ states, sweeps }) => line.update(`Solving: ${count(states, "state")}, ${count(sweeps, "sweep")}`),
    }),
  );
  if (found.expected === null) process.exitCode = 1;
  const terms = `(slip ${found.slip}, ${count(found.states, "state")})`;
  if (json) printJson(found);
  else if (found.expected === null) print(`There is no way to the goal of ${name} ${terms}.`);
  else print(`The best driver expects ${found.expected.toFixed(3)} moves on ${name} ${terms}.`);
}

/** Where the game will not show an episode as it was played. */
function listDifferences({ track, moves, skipped, finished }: ReturnType<RaceEnvironment["record"]>): string[] {
  const race = new Race(track, { maxRounds: moves.length + 1 });
  for (const move of moves) if (!race.result) race.play(move);
  const differences: string[] = [];
  if (skipped > 0)
    differences.push(`The record begins after the last crash, and leaves out ${count(skipped, "move")}.`);
  const shownToFinish = race.result?.kind === "finish";
  if (finished && !shownToFinish) {
    differences.push("The last move finished by Barto's rules. The game's, which miss a grazed goal, show no finish.");
  } else if (shownToFinish && (!finished || race.turns.length < moves.length)) {
    differences.push(`The game's rules show a finish at move ${race.turns.length}, where Barto's saw none.`);
  } else if (!race.result) {
    differences.push(`The episode has no finish: after ${count(moves.length, "move")} the game lets the car coast on.`);
  }
  return differences;
}

/** `race env`. An episode is recorded as a move list, below the command that shows it. */
export function serveRace(wanted: string, options: RulesOptions & { maxSteps: number }): Promise<void> {
  const { track, path, load } = loadForRules(wanted, options);
  return serveEnvironment(new RaceEnvironment(track, options), {
    step(environment, action) {
      const move = MOVES.find((name) => name === action);
      if (move) return environment.step(move);
      throw new Error(`"action" must be one of ${MOVES.join(", ")}`);
    },
    record(environment, file) {
      const run = environment.record();
      const [car] = run.track.cars;
      // A start cell past the ninth has no car in the track's file.
      const shown = track.cars.includes(car) ? (load ? wanted : path) : encodeShareCode({ track: run.track });
      const words = ["arcade", "race", shown, "--alone", "--car", `${car.id}=list:${file}`];
      const differences = listDifferences(run);
      const comments = [`To watch: ${words.map(quoteWord).join(" ").replace(/\s/g, " ")}`, ...differences];
      return {
        content: comments.map((comment) => `# ${comment}\n`).join("") + formatMoves(run.moves),
        warning: differences.join(" ") || undefined,
      };
    },
  });
}
