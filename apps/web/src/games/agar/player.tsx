import type { View } from "@arcade/agar-engine";
import { describeGoal, describeMode, formatSize } from "@arcade/play/agar";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGameKeys } from "../../common/game-keys.js";
import { STICK_REACH, type Steering } from "./steering.js";

/** Long enough to read the hint while steering. */
const READING_MS = 12_000;

interface Props {
  readonly view: View;
  readonly steering: Steering;
}

/** What only a player has: the surface that steers, the buttons for a thumb, and the hint. */
export function PlayerControls({ view, steering }: Props): VNode {
  const { cells, player, settings } = view;
  const sizes = cells.filter(({ owner }) => owner === player?.id).map(({ size }) => size);
  const largest = Math.max(0, ...sizes);
  const stick = steering.stick.value;

  useGameKeys((event) => steering.pressKey(event));
  useEffect(() => {
    const mounted = new AbortController();
    addEventListener("keyup", ({ key }) => steering.releaseKeys([key]), { signal: mounted.signal });
    // A key that is let go in another window makes no keyup here.
    addEventListener("blur", () => steering.releaseKeys(), { signal: mounted.signal });
    return () => mounted.abort();
  }, [steering]);

  return (
    <>
      <div
        class="agar-surface"
        aria-hidden="true"
        onPointerDown={(event) => steering.press(event)}
        onPointerMove={(event) => steering.point(event)}
        onPointerUp={(event) => steering.lift(event)}
        onPointerCancel={(event) => steering.lift(event)}
        // A second button pressed while one is held makes no pointerdown, but it does make a mousedown.
        onMouseDown={({ button }) => (button === 0 || button === 2) && steering.want(button ? "throw" : "split")}
        onContextMenu={(event) => event.preventDefault()}
      />
      {stick && (
        <div
          class="agar-stick"
          style={{
            translate: `${stick.x}px ${stick.y}px`,
            "--knob": `${stick.heading.x * STICK_REACH}px ${stick.heading.y * STICK_REACH}px`,
          }}
        />
      )}
      {!view.watching && <Hint view={view} steering={steering} />}
      <div class="agar-buttons">
        <MoveButton label="Throw" needs={settings.throwSize} largest={largest} press={() => steering.want("throw")} />
        <MoveButton
          label="Split"
          needs={settings.splitSize}
          largest={largest}
          spent={sizes.length >= settings.maxCells}
          press={() => steering.want("split")}
        />
      </div>
    </>
  );
}

interface MoveProps {
  readonly label: string;
  readonly needs: number;
  readonly largest: number;
  readonly spent?: boolean;
  readonly press: () => void;
}

/** It is dim while its move would do nothing. A press still goes out: the server may know of a meal that we do not. */
function MoveButton({ label, needs, largest, spent = false, press }: MoveProps): VNode {
  return (
    <button
      type="button"
      aria-disabled={largest < needs || spent}
      // A second finger makes no click, so a press acts at once. A click with no press is a keyboard's.
      onPointerDown={press}
      onClick={({ detail }) => detail === 0 && press()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {label}
      {largest < needs && <small>at {formatSize(needs)}</small>}
    </button>
  );
}

/** What a newcomer must know. It fades once they have steered and have had time to read; the help sheet has it all. */
function Hint({ view, steering }: Props): VNode {
  const [shownMs] = useState(() => performance.now());
  const ageMs = performance.now() - shownMs;
  const rule = describeMode(view.settings);
  const [goal, way] = describeGoal(view);
  return (
    <div
      class="agar-hint"
      data-read={steering.used && ageMs > READING_MS}
      data-rule={rule !== null && ageMs > READING_MS / 2}
    >
      <p>
        <strong>You have the white ring.</strong> <span class="agar-goal">{goal}</span> <b>{rule}</b>{" "}
        <span class="agar-way">{way}</span>
      </p>
      <p class="agar-for-mouse">
        <span>Aim with the mouse ·</span> <span>Click or Space splits ·</span> <span>Right click or W throws ·</span>{" "}
        <span>H for help</span>
      </p>
      <p class="agar-for-touch">Drag anywhere to steer · Tap to stop</p>
    </div>
  );
}
