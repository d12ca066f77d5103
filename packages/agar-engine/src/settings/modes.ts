import { type Settings, SettingsError } from "./settings.js";

/** The name of one of the {@link MODES}. */
export type Mode = "classic" | "comeback";

/** Named sets of settings. `classic` is the standard rules; `comeback` keeps a match open to the end. */
export const MODES: Readonly<Record<Mode, Partial<Settings>>> = {
  classic: {},
  comeback: { leadMelt: 0.05 },
};

export const MODE_NAMES: readonly Mode[] = ["classic", "comeback"];

/** A mode's settings under those that are given. Throws a `SettingsError` if there is no such mode. */
export function applyMode(mode: Mode, given: Partial<Settings>): Partial<Settings> {
  if (!MODE_NAMES.includes(mode)) {
    throw new SettingsError(`mode must be ${MODE_NAMES.join(" or ")}, not ${String(mode)}`);
  }
  return { ...MODES[mode], ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}
