import { type Camera, type Point, radiusOf, type Screen, scaleOf, toScreen, type View } from "@arcade/agar-engine";
import type { OnlineAgar } from "@arcade/play/agar";
import type { VNode } from "preact";
import { useGameKeys } from "../../common/game-keys.js";

/** A click this many pixels from a cell still picks it, since on the whole board cells are tiny. */
const PICK_PIXELS = 20;

/** Whoever decides whom the views follow. */
export type Follower = Pick<OnlineAgar, "target" | "trail" | "follow">;

/** A view as it is on the screen. */
export interface Frame {
  readonly view: View;
  readonly camera: Camera;
  readonly screen: Screen;
}

/** Follows the owner of the cell nearest to this pixel, if one is near. */
export function followNearest(follower: Follower, { view, camera, screen }: Frame, pixel: Point): void {
  const gaps = view.cells.map((cell) => {
    const { x, y } = toScreen(camera, screen, cell);
    return { cell, gap: Math.hypot(x - pixel.x, y - pixel.y) - radiusOf(cell.size) * scaleOf(camera, screen) };
  });
  const nearest = gaps.sort((a, b) => a.gap - b.gap).at(0);
  if (nearest && nearest.gap <= PICK_PIXELS) follower.follow(nearest.cell.owner);
}

/** A watcher's choice of whom to follow, by button or by key. */
export function WatcherControls({ follower, view }: { follower: Follower; view: View }): VNode {
  const step = (by: 1 | -1): void => follower.follow(follower.trail.step(view, follower.target, by));
  const choices = [
    { text: "‹", name: "Previous player", key: "ArrowLeft", choose: () => step(-1) },
    { text: "Leader", name: "Leader", key: "F", choose: () => follower.follow("leader") },
    { text: "Board", name: "Whole board", key: "B", choose: () => follower.follow(null) },
    { text: "›", name: "Next player", key: "ArrowRight", choose: () => step(1) },
  ];
  useGameKeys((event) => {
    const choice = choices.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
    choice?.choose();
    return choice !== undefined;
  });
  return (
    <div class="agar-choices">
      {choices.map(({ text, name, key, choose }) => (
        <button key={key} type="button" aria-label={name} aria-keyshortcuts={key} onClick={choose}>
          {text}
        </button>
      ))}
    </div>
  );
}
