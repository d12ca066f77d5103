import { formatPosition } from "@arcade/play/rope";
import { type CoachState, type MatchEvent, SETTINGS, type Team } from "@arcade/rope-sim";
import { NUMBERS, TEAMS } from "@arcade/rope-sim/internal";
import { backdrop } from "./backdrop.js";
import { Figure, type Pose, type Spot } from "./figure.js";
import { path, svg } from "./svg.js";
import "./scene.css";

/** Distances from the middle, in the scene's units. */
const KNOCK_OUT_X = 92;
const FIRST_PLACE_X = 114;
const PLACE_GAP = 52;
const FIRST_SEAT_X = 150;
const SEAT_GAP = 40;
const COACH_X = 88;
/** A mark that flies past the line is drawn no further than this, or the winners would leave the picture. */
const FURTHEST_X = 108;
const BACK_Y = 183;
const ROPE_Y = 290;

const COACH_POSES: Readonly<Record<CoachState, Pose>> = { WFRC: "stand", AETM: "think", WHTL: "signal" };

function direction(side: Team): number {
  return side === 1 ? -1 : 1;
}

/** The team that is celebrating just after this event, if any. */
function victor(event: MatchEvent | undefined): Team | null {
  if (event?.action === "declareMatchWinner") return event.snapshot.winner;
  return event?.action === "declareGameWinner" ? (event.snapshot.games.at(-1)?.winner ?? null) : null;
}

/** The field. It is told only the newest event, and the style sheet eases everything towards that. */
export class Scene {
  readonly element: SVGSVGElement;
  private readonly referee = new Figure({ kit: "referee", label: "", variety: 8 });
  private readonly teams = TEAMS.map((side) => ({
    side,
    coach: new Figure({ kit: `team-${side}`, label: "C", variety: side * 7 }),
    contestants: NUMBERS.map((n) => new Figure({ kit: `team-${side}`, label: String(n), variety: n + side * 7 })),
  }));
  private readonly ruler = svg("g", { class: "ruler" });
  private readonly lift = svg(
    "g",
    { class: "lift" },
    path("cable", "M-268 282q8-23 40-23H228q32 0 40 23"),
    path("twist", "M-268 282q8-23 40-23H228q32 0 40 23"),
    path("ribbon", "M-9 253h18v13l-9 22-9-22z"),
  );
  private readonly rope = svg("g", { class: "slide" }, this.lift);
  private knockOut = 0;

  constructor() {
    const people = this.teams.flatMap(({ coach, contestants }) => [coach, ...contestants]);
    this.element = svg(
      "svg",
      { class: "rope-scene", viewBox: "-360 0 720 340", preserveAspectRatio: "xMidYMax meet", role: "img" },
      backdrop(),
      this.ruler,
      ...[this.referee, ...people].map(({ element }) => element),
      this.rope,
    );
    // A figure without a spot would stand at the top edge, and fly in from there.
    this.show([], undefined, null);
  }

  /** Those whom the coach of team `mine` has `chosen` so far put up a hand. */
  show(events: readonly MatchEvent[], mine: Team | undefined, chosen: readonly number[] | null): void {
    const event = events.at(-1);
    const snapshot = event?.snapshot;
    const position = snapshot?.position ?? 0;
    this.rule(events[0]?.setup?.settings.knockOut ?? SETTINGS.knockOut.default);
    const markX = Math.max(-FURTHEST_X, Math.min(FURTHEST_X, (position * KNOCK_OUT_X) / this.knockOut));
    this.element.setAttribute("aria-label", `The two teams and the rope. The mark is at ${formatPosition(position)}.`);
    this.rope.style.transform = `translateX(${markX}px)`;
    this.lift.classList.toggle("dropped", !snapshot?.teams.some(({ rope }) => rope.some((one) => one !== null)));
    this.referee.show({ x: 0, y: BACK_Y + 12, scale: 0.92 }, snapshot?.referee === "WTC" ? "signal" : "stand");

    const winner = victor(event);
    for (const { side, coach, contestants } of this.teams) {
      const team = snapshot?.teams[side - 1];
      const outward = direction(side);
      const mood = winner && (winner === side ? "cheer" : "slump");
      coach.show({ x: outward * COACH_X, y: BACK_Y + 4, scale: 0.86 }, mood ?? COACH_POSES[team?.coach ?? "WFRC"]);
      for (const [index, figure] of contestants.entries()) {
        const place = team?.rope.indexOf(index + 1) ?? -1;
        if (place < 0) {
          // Both benches read 1 to 5 from the left, as the cards below them do.
          const seat = side === 1 ? NUMBERS.length - 1 - index : index;
          const pose = side === mine && chosen?.includes(index + 1) ? "signal" : "sit";
          figure.show({ x: outward * (FIRST_SEAT_X + seat * SEAT_GAP), y: BACK_Y, scale: 0.8 }, mood ?? pose);
        } else {
          const spot: Spot = { x: markX + outward * (FIRST_PLACE_X + place * PLACE_GAP), y: ROPE_Y, scale: 1.15 };
          figure.show(spot, team?.contestants[index].state === "DYB" ? "pull" : "ready");
        }
      }
    }
  }

  /** Chalks a line for each position. */
  private rule(knockOut: number): void {
    if (knockOut === this.knockOut) return;
    this.knockOut = knockOut;
    this.ruler.replaceChildren();
    for (let position = -knockOut; position <= knockOut; position++) {
      const x = (position * KNOCK_OUT_X) / knockOut;
      const isGoal = Math.abs(position) === knockOut;
      if (isGoal || position === 0) {
        const kind = isGoal ? `goal team-${position < 0 ? 1 : 2}` : "middle";
        this.ruler.append(path(kind, `M${x} 260v46`), svg("text", { x, y: 325 }, formatPosition(position)));
      } else this.ruler.append(path("tick", `M${x} 292v14`));
    }
  }
}
