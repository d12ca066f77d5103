import { count } from "@arcade/play/common";
import type { ProfileKeeper } from "@arcade/play/profile";
import type { NextAction, RaceSession, Watch } from "@arcade/play/race";
import {
  Attempt,
  CRASH_MARK,
  describeHint,
  describeLoss,
  describeNews,
  describeReview,
  describeScore,
  describeStart,
  describeVerdict,
  formatPlace,
  formatVelocity,
} from "@arcade/play/race";
import { type Car, type Decision, formatTrack, MOVES, type Race, type Run, SearchError } from "@arcade/racetrack";
import { moveNamed, toDigit } from "@arcade/racetrack/internal";
import type { Prompter } from "../../../command/prompter.js";
import type { Choice } from "../../../terminal/dialogs.js";
import type { Asker, Question } from "../setup/questions.js";
import { withProgress } from "./with-progress.js";

const LEAVE = "10";
const HINT = "h";

const KEYPAD = [0, 3, 6]
  .map((first) => MOVES.slice(first, first + 3).map((move) => `${toDigit(move)} ${move}`.padEnd(14)))
  .map((row) => `  ${row.join("").trimEnd()}`)
  .join("\n");

const NEXT_ACTIONS: readonly Choice<NextAction>[] = [
  { label: "the same race", value: "again" },
  { label: "another track or other drivers", value: "new" },
  { label: "quit", value: "quit" },
];

/** The game line by line. The end of input backs out of every question. */
export class PlainFrontend implements Asker {
  private inputEnded = false;

  constructor(
    private readonly prompter: Prompter,
    private readonly say: (text: string) => void,
    private readonly keeper: ProfileKeeper,
  ) {}

  async choose<Value>({ title, choices, advice }: Omit<Question<Value>, "preview">): Promise<Value | null> {
    if (this.inputEnded) return null;
    const width = Math.max(...choices.map(({ label }) => label.length));
    const rows = choices.map(({ label, note = "" }, index) =>
      `${String(index + 1).padStart(3)}  ${label.padEnd(width)}  ${note}`.trimEnd(),
    );
    this.say(["", title, ...rows, ...(advice ? [advice] : [])].join("\n"));
    for (;;) {
      const answer = await this.ask(`Number (1 to ${choices.length}): `);
      if (answer === null) return null;
      const choice = choices.find(({ label }, index) => answer === String(index + 1) || answer === label);
      if (choice) return choice.value;
      this.say(`"${answer}" is not one of the choices.`);
    }
  }

  async warn(message: string): Promise<void> {
    this.say(message);
  }

  async drive(session: RaceSession, ghost?: Run): Promise<NextAction> {
    if (ghost) this.say(`The link's run, by car ${ghost.car}, has ${count(ghost.moves.length, "move")}.`);
    const attempt = new Attempt(session, { keeper: this.keeper });
    for (;;) {
      await this.run(session, attempt);
      if (!session.race.result) return "quit";
      const next = await this.askNext(session, attempt);
      if (next) return next;
    }
  }

  /** Null when the person tries again from a move, to which the race has been taken back. */
  private async askNext({ race, people }: RaceSession, attempt: Attempt): Promise<NextAction | null> {
    const losses = people.length === 1 ? (attempt.review?.losses ?? []) : [];
    const retry = losses.length > 0 ? [{ label: "try again from a move, as practice", value: "retry" as const }] : [];
    const next = await this.choose({ title: "Play again?", choices: [...NEXT_ACTIONS, ...retry] });
    if (next !== "retry") return next ?? "quit";
    const choices = losses.map((loss) => ({ label: describeLoss(loss), value: loss.move }));
    const move = await this.choose({ title: "From which move?", choices });
    if (move === null) return "quit";
    attempt.practice = true;
    while (race.cars.some(({ id, history }) => id === people[0].id && history.length >= move)) race.undo();
    return null;
  }

  /** Plays one race to its end and reviews it, or until a person leaves. Without `everyTurn`, only its news is told. */
  async run(session: RaceSession, attempt: Attempt, everyTurn = true): Promise<void> {
    const { race } = session;
    if (everyTurn) this.showTrack(race);
    const warning = describeStart(race);
    if (warning) this.say(warning);
    this.sayStakes(attempt);
    while (!race.result) {
      const index = race.cars.indexOf(race.current);
      const { round, current } = race;
      const choice = session.awaitsPerson
        ? await this.askMove(session, attempt)
        : await watchSearch(`Car ${current.id} is planning`, (watch) => session.decide(watch));
      if (!choice) return this.say("You left the race.");
      const turn = race.play(choice);
      if (everyTurn) {
        this.showTrack(race);
        this.say(`Round ${round}: car ${current.id} played ${turn.move}, and is at ${formatPlace(turn)}.`);
      }
      const news = describeNews(race.cars[index], session);
      if (news) this.say(news);
    }
    if (everyTurn) this.say(describeVerdict(race.result, race));
    attempt.keepResult();
    // A profile that cannot be written is named before a record is.
    await this.keeper.settle();
    for (const car of session.people) {
      const score = async (watch: Watch): Promise<string> =>
        describeScore(car, (await session.findBestRace(car, watch)).moves.length);
      this.say(await advise("Best line", score));
      this.say(await advise("Review", (watch) => review(race, car, attempt, watch)));
    }
    this.sayStakes(attempt);
    if (attempt.resultToPaste) this.say(`\nTo paste to friends:\n${attempt.resultToPaste}\n`);
  }

  private sayStakes(attempt: Attempt): void {
    const stakes = attempt.describe();
    if (stakes) this.say(stakes.text);
  }

  /** Wrecks come last, so that a crash into a car shows. */
  private showTrack({ track, cars }: Race): void {
    const wrecks = cars.filter(({ crashed }) => crashed).map((car) => ({ ...car, id: CRASH_MARK }));
    this.say(`\n${formatTrack(track, [...cars, ...wrecks])}`);
  }

  private async askMove(session: RaceSession, attempt: Attempt): Promise<Decision | null> {
    const { current } = session.race;
    this.say(`Car ${current.id} is at ${formatPlace(current)} with velocity ${formatVelocity(current)}.\n${KEYPAD}`);
    for (;;) {
      const answer = await this.ask(`Move of car ${current.id} (1 to 9; ${HINT} hints; ${LEAVE} leaves): `);
      if (answer === null || answer === LEAVE) return null;
      const move = moveNamed(answer);
      if (move) return { move, status: "driving" };
      const hint = async (watch: Watch): Promise<string> => {
        const found = await session.findHint(watch);
        attempt.practice ||= Boolean(found.move);
        return describeHint(found);
      };
      this.say(answer.toLowerCase() === HINT ? await advise("Hint", hint) : `"${answer}" is not a move.`);
    }
  }

  private async ask(question: string): Promise<string | null> {
    const answer = await this.prompter.ask(question);
    this.inputEnded = answer === null;
    return answer;
  }
}

/** The line that a car drove, and each of its losses. */
async function review({ track }: Race, car: Car, attempt: Attempt, watch: Watch): Promise<string> {
  const found = await attempt.conclude(car, watch);
  const { stops, losses } = found;
  const marks = [
    ...stops.map(({ x, y }) => ({ x, y, id: "." })),
    ...losses.map(({ move }) => ({ ...stops[move - 1], id: "!" })),
  ];
  const heading = `Review of car ${car.id}: it stopped on each "." and lost time from each "!".`;
  return ["", heading, formatTrack(track, marks).trimEnd(), describeReview(found), ...losses.map(describeLoss)].join(
    "\n",
  );
}

function watchSearch<Value>(title: string, search: (watch: Watch) => Promise<Value>): Promise<Value> {
  return withProgress((line) => search({ onProgress: ({ moves }) => line.update(`${title}: ${moves} moves ahead`) }));
}

/** What a search has to tell. One that outgrows its memory says that instead, and the game goes on. */
function advise(title: string, search: (watch: Watch) => Promise<string>): Promise<string> {
  return watchSearch(title, search).catch((error: unknown) => {
    if (error instanceof SearchError) return `${title}: ${error.message}.`;
    throw error;
  });
}
