import type { Action, View } from "@arcade/agar-engine";
import type { KeyHint } from "../../../terminal/bars.js";

/** Numbers of rows. */
export interface Margins {
  readonly top: number;
  readonly bottom: number;
}

/** All that the screen knows of a match: views come out of it and actions go in. Where it runs is the feed's affair. */
export interface Feed {
  /** The view once so much more time has passed, or null while there is none. `aspect` is the screen's width over height. */
  advance(elapsedMs: number, aspect?: number): View | null;
  /** Takes the player's action, at most once a frame. It is not called while they only watch. */
  act(action: Action): void;
  /** Whether the match can wait. If so, `advance` is not called during a pause. */
  readonly pausable: boolean;
  /** Starts another match after the result, where that is the player's choice. */
  again?(): void;
  /** A few words for the top row, such as the round-trip time. */
  readonly status?: string;
  /** Keys that something around the screen handles, for the bottom row. */
  readonly hints?: readonly KeyHint[];
  /** Those keys in full, for the help sheet, where they are not the same. */
  readonly helpKeys?: readonly KeyHint[];
  /** What stands under the result where the player cannot start another match. */
  readonly resultNote?: string;
  /** Rows at the top and at the bottom that something around the screen draws on, which the result leaves free. */
  readonly resultMargins?: Margins;
}
