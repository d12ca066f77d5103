import type { Camera, View } from "@arcade/agar-engine";

/** Time in which the zoom, and the centre after a jump, cover 63% of their way, in ms. */
const ZOOM_MS = 220;
const JUMP_MS = 120;

/**
 * The view's camera without its jolts. The zoom glides. The centre is exact while the player only moves, so that
 * steering has no lag, and glides where it would jump because a cell was gained or lost.
 */
export class EasedCamera {
  private shown: Camera | null = null;
  private lag = { x: 0, y: 0 };
  private cellCount = 0;

  /** The camera to draw with, `elapsedMs` after the last call. */
  follow({ camera, cells, player }: View, elapsedMs: number): Camera {
    const cellCount = cells.filter(({ owner }) => owner === player?.id).length;
    const last = this.shown ?? camera;
    const jump = { x: last.x - camera.x, y: last.y - camera.y };
    // A glide from afar, as to a new life, would cross board that the view does not hold.
    const isFar = Math.hypot(jump.x, jump.y) > camera.height / 2;
    if (isFar) this.lag = { x: 0, y: 0 };
    else if (cellCount !== this.cellCount) this.lag = jump;
    this.cellCount = cellCount;

    const lagLeft = Math.exp(-elapsedMs / JUMP_MS);
    this.lag = { x: this.lag.x * lagLeft, y: this.lag.y * lagLeft };
    const zoom = isFar ? 1 : 1 + (last.height / camera.height - 1) * Math.exp(-elapsedMs / ZOOM_MS);
    this.shown = {
      x: camera.x + this.lag.x,
      y: camera.y + this.lag.y,
      width: camera.width * zoom,
      height: camera.height * zoom,
    };
    return this.shown;
  }
}
