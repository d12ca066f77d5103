import { findOption, findOptionAt, listOptions, type RaceControls } from "@arcade/play/race";
import { MOVES, type Move, type Outlook, type Point, type Race } from "@arcade/racetrack";
import { toDigit } from "@arcade/racetrack/internal";

const HARM: Record<Outlook, number> = { finish: 0, safe: 0, doomed: 1, crash: 2 };

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Turns clicks, taps and keys into moves, so that no slip of a finger plays one that loses the race. */
export class Wheel {
  /** The last tap. `race.cars` is another array at each turn. */
  private tapped?: { turn: Race["cars"]; move: Move };

  constructor(private readonly controls: RaceControls) {}

  /** Whether the selected move leads to a crash that another would avoid or put off. */
  get isRash(): boolean {
    const { race, selected, choosing } = this.controls;
    if (!choosing) return false;
    const harm = HARM[findOption(race, selected).outlook];
    return listOptions(race).some(({ outlook }) => HARM[outlook] < harm);
  }

  /** Whether the selected move was tapped, and is not just where the selection rests. */
  get isAimed(): boolean {
    return this.tapped?.turn === this.controls.race.cars && this.tapped.move === this.controls.selected;
  }

  /** A second tap on Go must not coast into a wall. */
  get canGo(): boolean {
    return this.controls.choosing && (this.isAimed || !this.isRash);
  }

  findMoveAt({ x, y }: Point): Move | undefined {
    const { race, choosing } = this.controls;
    return choosing ? findOptionAt(race, { x: Math.round(x), y: Math.round(y) })?.move : undefined;
  }

  /** A finger selects, then plays; a mouse plays at once. A rash move takes a second click, or for a finger, Go. */
  tap(move: Move, byMouse: boolean): void {
    const { controls } = this;
    if (!controls.choosing) return;
    controls.selected = move;
    const { isAimed, isRash } = this;
    this.tapped = { turn: controls.race.cars, move };
    if (byMouse ? isAimed || !isRash : isAimed && !isRash) controls.playSelected();
  }

  go(): void {
    if (this.canGo) this.controls.playSelected();
  }

  /** The terminal's keys. Returns whether the key was one of them. */
  press({ key, code, repeat }: KeyboardEvent): boolean {
    const { controls } = this;
    if (!controls.driving) return false;
    // By its place, so that a keypad works without Num Lock.
    const move = MOVES.find((one) => key === `${toDigit(one)}` || code === `Numpad${toDigit(one)}`);
    if (move) controls.selected = move;
    else if (key in ARROWS) controls.steer(ARROWS[key]);
    else if (key !== "Enter" && key !== " ") return false;
    else if (!repeat) controls.playSelected();
    return true;
  }
}
