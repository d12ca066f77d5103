import { findOption, nameMove, type RaceControls } from "@arcade/play/race";
import { MOVES, type Outlook } from "@arcade/racetrack";
import { toDigit } from "@arcade/racetrack/internal";
import type { VNode } from "preact";
import { OUTLOOK_SHAPES } from "../board/inks.js";
import type { Wheel } from "./wheel.js";

const MEANINGS: Record<Outlook, string> = {
  safe: "you can still stop",
  doomed: "too fast to stop",
  crash: "into a wall or car",
  finish: "over the line",
};

function Mark({ outlook }: { outlook: Outlook }): VNode {
  return (
    <svg class="race-mark" data-tone={outlook} viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={OUTLOOK_SHAPES[outlook]} />
    </svg>
  );
}

export function Legend(): VNode {
  return (
    <ul class="race-legend">
      {(["safe", "doomed", "crash", "finish"] as const).map((outlook) => (
        <li key={outlook}>
          <Mark outlook={outlook} />
          <b>{outlook}</b> {MEANINGS[outlook]}
        </li>
      ))}
    </ul>
  );
}

interface PadProps {
  readonly controls: RaceControls;
  readonly wheel: Wheel;
  readonly secondsLeft?: number | null;
}

/** The nine landing cells again, at a fingertip's size however small they are on the board, and the Go button. */
export function Pad({ controls, wheel, secondsLeft = null }: PadProps): VNode {
  const { race, choosing, selected } = controls;
  const isRash = wheel.isRash && wheel.isAimed;
  return (
    <>
      <fieldset class="race-pad" aria-label="The nine moves">
        {MOVES.map((move) => {
          const outlook = choosing && findOption(race, move).outlook;
          return (
            <button
              key={move}
              type="button"
              aria-label={`${toDigit(move)} ${nameMove(move)}${outlook ? `: ${outlook}` : ""}`}
              aria-pressed={choosing && move === selected}
              aria-disabled={!choosing}
              onClick={() => wheel.tap(move, false)}
            >
              <small>{toDigit(move)}</small>
              {outlook && <Mark outlook={outlook} />}
            </button>
          );
        })}
      </fieldset>
      <button
        type="button"
        class="race-go primary"
        data-rash={isRash}
        aria-disabled={!wheel.canGo}
        aria-keyshortcuts="Enter"
        onClick={() => wheel.go()}
      >
        {isRash ? "Go anyway" : "Go"}
        {secondsLeft !== null && <small> {secondsLeft} s</small>}
      </button>
    </>
  );
}
