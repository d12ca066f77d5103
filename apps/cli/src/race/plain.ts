import { type Decision, formatTrack, MOVES, type Move, type Race } from "@arcade/racetrack";
import { digitOf, moveNamed } from "@arcade/racetrack/internal";
import { Progress } from "../command/progress.js";
import type { Prompter } from "../command/prompter.js";
import type { Choice } from "../terminal/dialogs.js";
import { marksOf, newsOf, placeOf, velocityOf, verdictOf, warningOf } from "./commentary.js";
import type { TrackFile } from "./library.js";
import type { Frontend, Heat, Sequel } from "./session.js";
import type { Question } from "./setup.js";

const LEAVE = "10";

const KEYPAD = [0, 3, 6]
  .map((first) => MOVES.slice(first, first + 3).map((move) => `${digitOf(move)} ${move}`.padEnd(14)))
  .map((row) => `  ${row.join("").trimEnd()}`)
  .join("\n");

const SEQUELS: readonly Choice<Sequel>[] = [
  { label: "the same race", value: "again" },
  { label: "another track or other drivers", value: "new" },
  { label: "quit", value: "quit" },
];

/** The game line by line. The end of input backs out of every question. */
export class PlainFrontend implements Frontend {
  private inputEnded = false;

  constructor(
    private readonly prompter: Prompter,
    private readonly say: (text: string) => void,
  ) {}

  pickTrack(choices: readonly Choice<TrackFile>[]): Promise<TrackFile | null> {
    return this.choose({ title: "Which track?", choices });
  }

  async choose<Value>({ title, choices }: Pick<Question<Value>, "title" | "choices">): Promise<Value | null> {
    if (this.inputEnded) return null;
    const width = Math.max(...choices.map(({ label }) => label.length));
    const rows = choices.map(({ label, note = "" }, index) =>
      `${String(index + 1).padStart(3)}  ${label.padEnd(width)}  ${note}`.trimEnd(),
    );
    this.say(["", title, ...rows].join("\n"));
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

  async drive(heat: Heat): Promise<Sequel> {
    await this.run(heat);
    return (heat.race.result && (await this.choose({ title: "Play again?", choices: SEQUELS }))) ?? "quit";
  }

  /** Plays one race to its end, or until a person leaves. Without `everyTurn`, only its news is told. */
  async run(heat: Heat, everyTurn = true): Promise<void> {
    const { race, drivers } = heat;
    if (everyTurn) this.showTrack(race);
    const warning = warningOf(race);
    if (warning) this.say(warning);
    while (!race.result) {
      const index = race.cars.indexOf(race.current);
      const { round, current } = race;
      const choice = await (drivers.get(current.id)?.strategy ? plannedMove(heat) : this.askMove(race));
      if (!choice) return this.say("You left the race.");
      const turn = race.play(choice);
      if (everyTurn) {
        this.showTrack(race);
        this.say(`Round ${round}: car ${current.id} played ${turn.move}, and is at ${placeOf(turn)}.`);
      }
      const news = newsOf(race.cars[index]);
      if (news) this.say(news);
    }
    if (everyTurn) this.say(verdictOf(race.result, race));
  }

  private showTrack(race: Race): void {
    this.say(`\n${formatTrack(race.track, marksOf(race))}`);
  }

  private async askMove({ current }: Race): Promise<Decision | null> {
    this.say(`Car ${current.id} is at ${placeOf(current)} with velocity ${velocityOf(current)}.\n${KEYPAD}`);
    for (;;) {
      const answer = await this.ask(`Move of car ${current.id} (1 to 9; ${LEAVE} leaves): `);
      if (answer === null || answer === LEAVE) return null;
      const move = moveNamed(answer);
      if (move) return { move, status: "driving" };
      this.say(`"${answer}" is not a move.`);
    }
  }

  private async ask(question: string): Promise<string | null> {
    const answer = await this.prompter.ask(question);
    this.inputEnded = answer === null;
    return answer;
  }
}

/** The computer's move, with a line of progress while it takes long. */
async function plannedMove({ race, planner }: Heat): Promise<Move | Decision> {
  const progress = new Progress();
  try {
    return await planner.decide(race, {
      onProgress: ({ moves }) => progress.update(`Car ${race.current.id} is planning: ${moves} moves ahead`),
    });
  } finally {
    progress.end();
  }
}
