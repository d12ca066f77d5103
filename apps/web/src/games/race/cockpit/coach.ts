import { describeGoal, type RaceControls } from "@arcade/play/race";
import type { Motion } from "@arcade/racetrack";
import { readText, writeText } from "../../../common/storage.js";

const LEARNT_KEY = "arcade-race-learnt-1";
const LEARNT_AFTER_MOVES = 12;

/** "2 right and 1 up". */
function describeVelocity({ vx, vy }: Motion): string {
  const across = vx !== 0 && `${Math.abs(vx)} ${vx > 0 ? "right" : "left"}`;
  const down = vy !== 0 && `${Math.abs(vy)} ${vy > 0 ? "down" : "up"}`;
  return [across, down].filter(Boolean).join(" and ");
}

/** Teaches velocity in the first three moves of a race, until the person has once got far without a crash. */
export class Coach {
  private learnt = readText("browser", LEARNT_KEY) !== undefined;
  private readonly gesture = matchMedia("(pointer: coarse)").matches
    ? "tap a ring beside your car twice"
    : "click a ring beside your car, or press its number and Enter";

  constructor(private readonly controls: RaceControls) {}

  get lesson(): string | undefined {
    const { race, followed: car, driving, onTurn } = this.controls;
    if (this.learnt || !driving) return undefined;
    const made = car.history.filter(({ vx, vy }) => vx !== 0 || vy !== 0).length;
    // There are no rings while another driver thinks.
    if (made === 0) return `${onTurn ? `To set off, ${this.gesture}` : "Your turn is coming"}. ${describeGoal(race)}.`;
    const velocity = describeVelocity(car);
    if (made > 2) return undefined;
    if (!velocity) return "You braked to a stop. Any ring sets you off again.";
    return made === 1
      ? `You moved ${velocity}, and a car keeps its velocity: the middle ring repeats that move. A ring beyond it speeds you up.`
      : `Now you go ${velocity} at every move. Nearer rings brake and side rings steer, by just one: brake early.`;
  }

  /** Takes note once the person is well under way. */
  watch(): void {
    const { driving, followed } = this.controls;
    if (this.learnt || !driving || followed.history.length < LEARNT_AFTER_MOVES) return;
    this.learnt = true;
    writeText("browser", LEARNT_KEY, "");
  }
}
