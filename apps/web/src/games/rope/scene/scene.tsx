import { formatPosition } from "@arcade/play/rope";
import { type CoachState, type MatchEvent, SETTINGS, type Team } from "@arcade/rope-sim";
import { NUMBERS, TEAMS } from "@arcade/rope-sim/internal";
import type { VNode } from "preact";
import { BACKDROP } from "./backdrop.js";
import { Figure, type Pose } from "./figure.js";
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
const CABLE = "M-268 282q8-23 40-23H228q32 0 40 23";

const COACH_POSES: Readonly<Record<CoachState, Pose>> = { WFRC: "stand", AETM: "think", WHTL: "signal" };

/** The team that is celebrating just after this event, if any. */
function findVictor(event: MatchEvent | undefined): Team | null {
  if (event?.action === "declareMatchWinner") return event.snapshot.winner;
  return event?.action === "declareGameWinner" ? (event.snapshot.games.at(-1)?.winner ?? null) : null;
}

interface Props {
  readonly events: readonly MatchEvent[];
  readonly mine: Team | undefined;
  /** Those of team `mine` who put up a hand. */
  readonly chosen: readonly number[];
}

/** The field. It shows only the newest event, and the style sheet eases everything towards that. */
export function Scene({ events, mine, chosen }: Props): VNode {
  const event = events.at(-1);
  const snapshot = event?.snapshot;
  const position = snapshot?.position ?? 0;
  const knockOut = events[0]?.setup?.settings.knockOut ?? SETTINGS.knockOut.default;
  const markX = Math.max(-FURTHEST_X, Math.min(FURTHEST_X, (position * KNOCK_OUT_X) / knockOut));
  const held = snapshot?.teams.some(({ rope }) => rope.some((one) => one !== null));
  return (
    <svg
      class="rope-scene"
      viewBox="-360 0 720 340"
      preserveAspectRatio="xMidYMax meet"
      role="img"
      aria-label={`The two teams and the rope. The mark is at ${formatPosition(position)}.`}
    >
      {BACKDROP}
      <Ruler knockOut={knockOut} />
      <Figure
        kit="referee"
        label=""
        variety={8}
        spot={{ x: 0, y: BACK_Y + 12, scale: 0.92 }}
        pose={snapshot?.referee === "WTC" ? "signal" : "stand"}
      />
      {TEAMS.map((side) => (
        <Squad key={side} side={side} event={event} markX={markX} chosen={side === mine ? chosen : []} />
      ))}
      <g class="slide" style={{ transform: `translateX(${markX}px)` }}>
        <g class={held ? "lift" : "lift dropped"}>
          <path d={CABLE} fill="none" stroke="#5e3a1a" stroke-width="8" />
          <path d={CABLE} fill="none" stroke="#f7e3b5" stroke-width="4" stroke-dasharray="5 6" />
          <path d="M-9 253h18v13l-9 22-9-22z" fill="#ffc83d" stroke="#12141c" stroke-width="2" />
        </g>
      </g>
    </svg>
  );
}

interface SquadProps {
  readonly side: Team;
  readonly event: MatchEvent | undefined;
  readonly markX: number;
  readonly chosen: readonly number[];
}

/** A team's coach and its five, each on the bench or at the rope. */
function Squad({ side, event, markX, chosen }: SquadProps): VNode {
  const team = event?.snapshot.teams[side - 1];
  const outward = side === 1 ? -1 : 1;
  const victor = findVictor(event);
  const mood = victor && (victor === side ? "cheer" : "slump");
  return (
    <>
      <Figure
        kit={`team-${side}`}
        label="C"
        variety={side * 7}
        spot={{ x: outward * COACH_X, y: BACK_Y + 4, scale: 0.86 }}
        pose={mood ?? COACH_POSES[team?.coach ?? "WFRC"]}
      />
      {NUMBERS.map((number) => {
        const place = team?.rope.indexOf(number) ?? -1;
        // Both benches read 1 to 5 from the left, as the cards below them do.
        const seat = side === 1 ? NUMBERS.length - number : number - 1;
        const onBench = { x: outward * (FIRST_SEAT_X + seat * SEAT_GAP), y: BACK_Y, scale: 0.8 };
        const atRope = { x: markX + outward * (FIRST_PLACE_X + place * PLACE_GAP), y: ROPE_Y, scale: 1.15 };
        const effort = team?.contestants[number - 1].state === "DYB" ? "pull" : "ready";
        return (
          <Figure
            key={number}
            kit={`team-${side}`}
            label={String(number)}
            variety={number + side * 7}
            spot={place < 0 ? onBench : atRope}
            pose={place < 0 ? (mood ?? (chosen.includes(number) ? "signal" : "sit")) : effort}
          />
        );
      })}
    </>
  );
}

/** A chalk line for each position. */
function Ruler({ knockOut }: { knockOut: number }): VNode {
  const ticks = Array.from({ length: 2 * knockOut }, (_, index) => `M${(index / knockOut - 1) * KNOCK_OUT_X} 292v14`);
  return (
    <>
      <path d={ticks.join("")} stroke="#fff8e8" stroke-width="3" />
      {["goal team-1", "middle", "goal team-2"].map((kind, index) => (
        <g key={kind} transform={`translate(${(index - 1) * KNOCK_OUT_X})`}>
          <path class={kind} d="M0 260v46" stroke="#fff8e8" stroke-width="3" />
          <text y="325">{formatPosition((index - 1) * knockOut)}</text>
        </g>
      ))}
    </>
  );
}
