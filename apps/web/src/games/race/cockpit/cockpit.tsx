import { CAR_COLORS, formatPlace, formatVelocity, type RaceControls, type StatusLine } from "@arcade/play/race";
import type { Car, Medal, Point } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { cssColor } from "../../../common/dom.js";
import { useGameKeys } from "../../../common/game-keys.js";
import { Board } from "../board/board.js";
import { Ground } from "../board/ground.js";
import { Camera } from "./camera.js";
import { Coach } from "./coach.js";
import "./cockpit.css";
import { Legend, Pad } from "./pad.js";
import "./review.css";
import { findLossAt, locateLoss, ReviewPane } from "./review.js";
import { drawRace, type Extras } from "./scene.js";
import { Wheel } from "./wheel.js";

const RASH = "That move leads to a crash. Choose another, or go anyway.";
const ZOOM_KEYS: Readonly<Record<string, number>> = { "+": 1.25, "=": 1.25, "-": 0.8 };
const REVIEW_KEYS: Readonly<Record<string, 1 | -1>> = { ARROWLEFT: -1, ARROWRIGHT: 1 };

/** A button beside the board. */
export interface Tool {
  readonly label: string;
  readonly key?: string;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  use(): void;
}

/** What a race on this machine and a race in a room show differently. */
export interface Readout {
  readonly status: readonly StatusLine[];
  readonly remark: StatusLine | null;
  /** What a time trial can earn, or has earned. */
  readonly stake?: (StatusLine & { readonly medal: Medal | null }) | null;
  /** For the move that is due, where a clock runs. */
  readonly secondsLeft?: number | null;
  /** The cars, in the order in which they are listed, each with its driver and how it is doing. */
  readonly standings: readonly { readonly id: string; readonly driver: string; readonly note: string }[];
  readonly tools: readonly Tool[];
}

interface CockpitProps {
  readonly controls: RaceControls;
  /** Called at every frame. The panel is rendered again when the answer changes. */
  read(): Readout;
  getExtras(): Extras;
  onFrame?(): void;
}

function ToolButton({ tool: { label, key, primary, pressed, disabled, use } }: { tool: Tool }): VNode {
  return (
    <button
      type="button"
      class={primary ? "primary" : ""}
      aria-pressed={pressed}
      aria-disabled={disabled}
      aria-keyshortcuts={key}
      onClick={() => disabled || use()}
    >
      {label}
    </button>
  );
}

/** A screen reader is not to read out each second that passes. */
function muteClock(text: string): (string | VNode)[] {
  return text.split(/(\d+ s\b)/).map((part, index) =>
    index % 2 ? (
      <span key={index} role="timer">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

function describeCar(car: Car): string {
  return `car ${car.id} ${car.crashed ? "crashed " : ""}at ${formatPlace(car)}, velocity ${formatVelocity(car)}`;
}

/** The board, and all that a driver or a watcher has beside it. It fills its box. */
export function Cockpit({ controls, read, getExtras, onFrame }: CockpitProps): VNode {
  const { race, driving, choosing, playback } = controls;
  const ground = useMemo(() => new Ground(race.track), [race.track]);
  const [wheel, camera, coach] = useMemo(
    () => [new Wheel(controls), new Camera(controls), new Coach(controls)] as const,
    [controls, race.track],
  );
  const root = useRef<HTMLDivElement>(null);
  const [, setSummary] = useState("");
  const [isOnMove, setOnMove] = useState(false);
  const { status, remark, stake, secondsLeft, standings, tools: ownTools } = read();
  const { lesson } = coach;
  const isOver = race.result !== null && !playback.sliding;
  const walk = isOver ? getExtras().review : null;
  const map: Tool = { label: "Map", key: "M", pressed: camera.showsWhole, use: () => camera.toggleWhole() };
  // Before the start and after the end, the view has all that there is to see.
  const views = isOver || (!driving && race.turns.length === 0) ? [] : [map];
  const tools = [...ownTools, ...views];

  function showLoss(by: 1 | -1 | 0): void {
    if (by) walk?.step(by);
    if (walk?.loss) camera.closeIn(locateLoss(walk, walk.loss));
  }

  function tap(at: Point, byMouse: boolean): void {
    const move = wheel.findMoveAt(at);
    if (move) wheel.tap(move, byMouse);
    if (!walk) return;
    const index = findLossAt(walk, at, camera.view.scale);
    if (index < 0) camera.closeIn(null);
    else {
      walk.index = index;
      showLoss(0);
    }
  }

  useGameKeys((event) => {
    const key = event.key === "Backspace" ? "U" : event.key.toUpperCase();
    // Read anew: a key just before this one may have changed the tools since they were drawn.
    const tool = [...read().tools, ...views].find((one) => one.key?.toUpperCase() === key && !one.disabled);
    if (event.repeat && key === "ENTER") return true;
    if (tool) tool.use();
    else if (key in ZOOM_KEYS) camera.zoomBy(ZOOM_KEYS[key]);
    else if (walk && key in REVIEW_KEYS) showLoss(REVIEW_KEYS[key]);
    else if (walk && key === "M") camera.closeIn(null);
    // Or the Enter that follows would press a button.
    else if (wheel.press(event)) root.current?.focus();
    else return false;
    return true;
  });

  function advance(ms: number): boolean {
    const wasSliding = controls.playback.sliding;
    controls.advance(ms);
    camera.advance(ms, coach.lesson !== undefined);
    coach.watch();
    onFrame?.();
    const { race, selected, choosing, playback } = controls;
    const { ghost, hint, review } = getExtras();
    const own = [race.turns.length, selected, choosing, playback.sliding, wheel.isAimed, camera.showsWhole];
    setSummary(JSON.stringify([read(), own, ghost?.line.moves, hint?.moves, review?.index]));
    return wasSliding || playback.sliding;
  }

  function hover(at: Point | null): void {
    const move = at && wheel.findMoveAt(at);
    if (move) controls.selected = move;
    setOnMove(Boolean(move));
  }

  let note: { text: string; tone?: string } | null = remark;
  if (lesson && (remark?.tone ?? "quiet") === "quiet") note = { text: lesson, tone: "lesson" };
  if (wheel.isRash && wheel.isAimed) note = { text: RASH, tone: "warning" };
  return (
    <div ref={root} class="race" tabindex={-1} data-choosing={choosing} data-over={isOver} data-driving={driving}>
      <div class="race-layout">
        <div class="race-paper" data-on-move={isOnMove && choosing}>
          <Board
            ground={ground}
            view={camera.view}
            label={`The track, with ${race.cars.map(describeCar).join("; ")}`}
            advance={advance}
            draw={(pen, scale) => drawRace(pen, scale, controls, getExtras(), lesson !== undefined)}
            onHover={hover}
            onLook={(zoomed) => camera.release(zoomed)}
            onTap={tap}
          />
          {stake && (
            <p class="race-stake" role="status" data-medal={stake.medal ?? undefined}>
              {stake.text}
            </p>
          )}
        </div>
        <p class="race-note" role="status" data-tone={note?.tone}>
          {note && muteClock(note.text)}
        </p>
        <div class="race-panel">
          <div class="race-status" role="status">
            {status.map(({ text, tone }, line) => (
              <p key={line} data-tone={tone}>
                {muteClock(text)}
              </p>
            ))}
          </div>
          {walk && <ReviewPane walk={walk} step={showLoss} />}
          {/* biome-ignore lint/a11y/noStaticElementInteractions: a click leaves the focus, and so Enter, with the race */}
          <div class="race-buttons" onMouseDown={(event) => event.preventDefault()}>
            {driving && <Pad controls={controls} wheel={wheel} secondsLeft={secondsLeft} />}
            <div class="race-tools">
              {tools.map((tool) => (
                <ToolButton key={tool.key ?? tool.label} tool={tool} />
              ))}
            </div>
          </div>
          <ol class="race-standings" aria-label="Cars" tabindex={0}>
            {standings.map(({ id, driver, note }) => (
              <li key={id} aria-current={!race.result && race.current.id === id}>
                <b style={{ background: cssColor(CAR_COLORS[race.cars.findIndex((car) => car.id === id)]) }}>{id}</b>
                <span>{driver}</span>
                <span class="muted">{note}</span>
              </li>
            ))}
          </ol>
          {driving && <Legend />}
        </div>
      </div>
    </div>
  );
}
