import { count } from "@arcade/play/common";
import { describeSize } from "@arcade/play/race";
import { formatMoves, SearchError, solve } from "@arcade/racetrack";
import { DEFAULT_MAX_ROUNDS } from "@arcade/racetrack/internal";
import { type Command, Option } from "commander";
import { timeLimitOption } from "../../../bots/time-limit.js";
import { csvOption } from "../../../command/csv.js";
import { orRefusal, UsageError } from "../../../command/errors.js";
import { jsonOption, repeatable, wholeNumber, withExamples } from "../../../command/options.js";
import { OutputFile } from "../../../command/output-file.js";
import { print, printJson } from "../../../command/print.js";
import type { Shell } from "../../../command/shell.js";
import { wrap } from "../../../terminal/text.js";
import { withTournamentOptions } from "../../../tournament/tournament.js";
import { loadTrack, TrackCatalog } from "../setup/track-catalog.js";
import { checkTracks } from "./check.js";
import { defineGenerate } from "./generate.js";
import { loadForRules, printExpectedCost, type RulesOptions, serveRace, withRules } from "./learning.js";
import { DEFAULT_PAGE, printLink } from "./link.js";
import type { CommonOptions } from "./play.js";
import { type PlayOptions, play } from "./play.js";
import { type ReviewFlags, reviewFiles } from "./review.js";
import { holdRaceTournament, type RaceTournamentFlags } from "./tournament.js";
import { withProgress } from "./with-progress.js";

interface SolveOptions extends RulesOptions {
  alone?: boolean;
  out?: string;
}

/** Every turn is kept in a car's history, and so costs memory. */
const MOST_ROUNDS = 1_000_000;

const TRACK_HELP = "a path, a name that `arcade race tracks` lists, daily, daily-YYYY-MM-DD, or a share link";

function maxRoundsOption(): Option {
  return new Option("--max-rounds <n>", "end a race that goes nowhere")
    .argParser(wholeNumber(1, MOST_ROUNDS))
    .default(DEFAULT_MAX_ROUNDS);
}

export function define(race: Command, shell: Shell): void {
  const subcommand = (name: string, isDefault = false): Command =>
    race
      .command(name, { isDefault })
      .addOption(new Option("--dir <folder>", "a folder with your own tracks/ and moves/ (default: the current one)"))
      .addOption(jsonOption());

  withExamples(race, "arcade race", "arcade race oval --car a=user --car b=easy", "arcade race solve needle");
  withExamples(
    subcommand("play", true),
    "arcade race play oval --car a=user --car b=normal",
    "arcade race play daily --alone",
  )
    .description("race on a track; whatever is not given is asked for")
    .argument("[track]", TRACK_HELP)
    .option(
      "--car <id=strategy>",
      "user, easy, normal, perfect (or finder), still, list[:FILE], follow[:FILE] or bot:BOT (repeatable)",
      repeatable,
    )
    .addOption(timeLimitOption())
    .option("--alone", "a time trial, for medals: one car, which you drive unless --car says otherwise")
    .option("--plain", "play line by line, not on the full screen")
    .option("--save <folder>", "keep each race there, as a track and move lists that replay it")
    .addOption(maxRoundsOption())
    .action((track: string | undefined, options: PlayOptions) => play(track, options, shell).catch(refuseOverBudget));
  withExamples(
    withRules(subcommand("solve")),
    "arcade race solve oval --car b --out moves/oval-car-b.txt",
    "arcade race solve oval --rules barto --slip 0.2",
  )
    .description("find a route of the fewest moves, or the least expected cost by Barto's rules")
    .argument("<track>", TRACK_HELP)
    .option("--car <id>", "the car to solve for (default: the first; by Barto's rules, any)")
    .option("--alone", "take the other cars off the track")
    .option("--out <file>", "write the route as a move list")
    .action((track: string, options: SolveOptions) => solveTrack(track, options).catch(refuseOverBudget));
  withExamples(withRules(subcommand("env")), `echo '{"do":"reset"}' | arcade race env oval --rules barto`)
    .description("be a learner's environment, by a line of JSON each way")
    .argument("<track>", TRACK_HELP)
    .option("--car <id>", "the car to drive (default: the first; by Barto's rules, any)")
    .option("--max-steps <n>", "truncate an episode after so many", wholeNumber(1, MOST_ROUNDS), DEFAULT_MAX_ROUNDS)
    .action(serveRace);
  withExamples(subcommand("review"), "arcade race review oval handed-in/ --alone --csv marks.csv")
    .description("say what move lists do on a track, and where they lose time")
    .argument("<track>", TRACK_HELP)
    .argument("<files...>", "move lists, or folders of them")
    .option("--car <id>", "the car that makes the moves (default: the first)")
    .option("--alone", "take the other cars off the track")
    .addOption(csvOption())
    .action((track: string, files: string[], flags: ReviewFlags) =>
      reviewFiles(track, files, flags).catch(refuseOverBudget),
    );
  withExamples(
    subcommand("check"),
    "arcade race check tracks/mine.txt",
    "arcade race check handed-in/ --csv tracks.csv",
  )
    .description("report all of a track's errors and warnings")
    .argument("<tracks...>", `${TRACK_HELP}; or a folder of tracks`)
    .addOption(csvOption())
    .action(checkTracks);
  const tournament = subcommand("tournament")
    .description("rank bots: each drives each track alone")
    .argument("<bots...>", "bots, folders of bots, or easy, normal, perfect")
    .option("--tracks <a,b,...>", "names, paths or folders of tracks (default: the bundled ones)")
    .addOption(maxRoundsOption())
    .action((bots: string[], flags: RaceTournamentFlags) => holdRaceTournament(bots, flags).catch(refuseOverBudget));
  withExamples(
    withTournamentOptions(tournament, "a move list"),
    "arcade race tournament mine.py easy normal --tracks oval,needle",
    "arcade race tournament handed-in/ --csv marks.csv --save runs",
  );
  withExamples(subcommand("link"), "arcade race link tracks/mine.txt --run moves/mine-car-a.txt")
    .description("print a link that holds a whole track, to open in a page or with `arcade race LINK`")
    .argument("<track>", TRACK_HELP)
    .option("--run <file>", "a move list, which is raced as a ghost")
    .option("--car <id>", "the car that made those moves (default: the first)")
    .option("--page <url>", "the page that the link opens in a browser", DEFAULT_PAGE)
    .action(printLink);
  withExamples(subcommand("tracks"), "arcade race tracks --dir my-course")
    .description("list your tracks and the bundled ones")
    .action(listTracks);
  defineGenerate(race.command("generate"), shell);
}

/** A search that outgrows its memory is a track past our limit, not a fault of the program. */
function refuseOverBudget(error: unknown): never {
  throw error instanceof SearchError ? new UsageError(error.message, { cause: error }) : error;
}

async function solveTrack(wanted: string, options: SolveOptions): Promise<void> {
  const { json, alone, out } = options;
  const loaded = loadForRules(wanted, options);
  if (options.rules === "barto") {
    if (out === undefined) return printExpectedCost(loaded, options);
    throw new UsageError("--out writes a route, and a car that may slip has none: leave out --out or --rules");
  }
  const car = options.car ?? loaded.track.cars[0].id;
  const file = OutputFile.named("--out", out);
  const began = performance.now();
  const { route, states } = await withProgress((line) =>
    solve(loaded.track, {
      car,
      alone,
      onProgress: ({ moves }) => line.update(moves > 0 ? `Searching: no route of ${moves} moves` : "Searching"),
    }),
  );
  const ms = Math.round(performance.now() - began);
  if (route) file?.write(formatMoves(route));
  if (!route) process.exitCode = 1;

  const effort = `${count(states, "state")}, ${ms} ms`;
  if (json) printJson({ car, moves: route?.length ?? null, route, states, ms });
  else if (!route) print(`Car ${car} has no route to the finish of ${loaded.name} (${effort}).`);
  else {
    print(`Car ${car} needs ${count(route.length, "move")} on ${loaded.name} (${effort}).`);
    print(out === undefined ? wrap(route.join(" "), 80).join("\n") : `The route is in ${out}.`);
  }
}

function listTracks({ dir, json }: CommonOptions): void {
  const rows = new TrackCatalog(dir).tracks().map((file) => ({ file, loaded: orRefusal(() => loadTrack(file)) }));
  if (json) {
    printJson(
      rows.map(({ file: { name, path, about = null }, loaded }) => {
        if (loaded instanceof UsageError) return { name, path, about, error: loaded.message };
        const { width, height, cars } = loaded.track;
        return { name, path, about, width, height, cars: cars.map(({ id }) => id) };
      }),
    );
    return;
  }
  const width = Math.max(...rows.map(({ file }) => file.name.length));
  for (const { file, loaded } of rows) {
    const [size, note] =
      loaded instanceof UsageError
        ? ["cannot be read", loaded.message]
        : [describeSize(loaded.track), file.about ?? file.path];
    print(`${file.name.padEnd(width)}  ${size.padEnd(16)}  ${note}`);
  }
}
