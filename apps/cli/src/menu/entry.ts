import type { Profile } from "@arcade/play/profile";
import type { KeyHint } from "../terminal/bars.js";
import type { Area, Canvas } from "../terminal/canvas.js";

/** An option that steps through choices. The first is the default; each adds its `args` to the command. */
export interface ChoiceOption {
  label: string;
  choices: readonly { label: string; args: readonly string[]; describe?(profile: Profile): string }[];
}

/** An option that is typed. Left empty, it shows its `placeholder` and adds nothing to the command. */
export interface TextOption {
  label: string;
  placeholder: string;
  /** How the profile keeps it, if at all: a seed or an output would do harm on another day. All entries share the name. */
  kept?: "choice" | "name";
  args(text: string): readonly string[];
}

/** The size of an entry's picture, in characters. */
export const PICTURE = { width: 52, height: 7 };

/** A line of the menu. The menu only builds a command and runs it, so that everything in it is a command too. */
export interface MenuEntry {
  title: string;
  /** What it is, in up to two lines of 52 characters. */
  about: string;
  /** How the player stands in it, in one line. */
  describeStanding?(profile: Profile): string;
  drawPicture(canvas: Canvas, area: Area): void;
  /** The command without its options, such as ["agar", "play"]. */
  command: readonly string[];
  /** Five at most. */
  options: readonly (ChoiceOption | TextOption)[];
  /** The game's keys, in up to two lines of 52 characters. */
  keys: readonly KeyHint[];
}

/** The choices of a flag: its default, which needs no argument, and then the other values. */
export function flagChoices(flag: string, values: readonly (string | number)[]): ChoiceOption["choices"] {
  return values.map(String).map((label, index) => ({ label, args: index === 0 ? [] : [flag, label] }));
}
