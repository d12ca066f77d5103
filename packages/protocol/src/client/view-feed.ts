import type { Settings, View } from "@arcade/agar-engine";
import { ViewDecoder } from "../views/decoding/decoder.js";
import { VIEW } from "../views/format/format.js";

/** Turns a room's binary frames into Agar's views, and keeps the server told of the screen's shape. */
export class ViewFeed {
  private decoder: ViewDecoder | null = null;
  private aspect: number | null = null;
  private sentAspect: number | null = null;

  /** `send` returns whether the aspect went out. */
  constructor(private readonly send: (aspect: number) => boolean) {}

  /** Forgets all that belongs to a room. The screen's shape stays. */
  reset(): void {
    this.decoder = null;
    this.sentAspect = null;
  }

  beginRound(settings: Settings): void {
    this.decoder = new ViewDecoder(settings);
  }

  /** Null outside a round, and for a frame that is no view. Throws for a broken one. */
  read(bytes: Uint8Array): View | null {
    // Like an unknown type of message, another kind of binary frame is from a later server.
    return this.decoder && bytes[0] === VIEW ? this.decoder.decode(bytes) : null;
  }

  setAspect(aspect: number): void {
    if (Number.isFinite(aspect) && aspect > 0) this.aspect = Number(aspect.toPrecision(3));
  }

  /** Call it only in answer to a view, so that dragging a window's edge cannot flood the server. */
  sendAspect(): void {
    const { aspect } = this;
    if (aspect === null || aspect === this.sentAspect) return;
    if (this.send(aspect)) this.sentAspect = aspect;
  }
}
