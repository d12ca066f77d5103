import { checkCrowding } from "./crowding.js";
import { DEFAULT_SETTINGS, parseSettings, type Settings, SettingsError } from "./settings.js";

/** How many players a match has, people and bots together: the default and the limits. */
export const SEATS = { default: 10, min: 1, max: 10_000 } as const;

/** The seats that the standard board has room for. */
const STANDARD_BOARD_SEATS = 20;

/** The settings of a match with so many seats, whose board grows with them. Throws a `SettingsError`. */
export function fitSettings(seats: number, given: Partial<Settings>): Settings {
  if (!Number.isInteger(seats) || seats < SEATS.min || seats > SEATS.max) {
    throw new SettingsError(`seats must be a whole number from ${SEATS.min} to ${SEATS.max}, not ${String(seats)}`);
  }
  const growth = Math.max(1, seats / STANDARD_BOARD_SEATS);
  const settings = parseSettings({
    ...given,
    boardSize: given.boardSize ?? Math.round(DEFAULT_SETTINGS.boardSize * Math.sqrt(growth)),
    pellets: given.pellets ?? Math.round(DEFAULT_SETTINGS.pellets * growth),
    spikes: given.spikes ?? Math.round(DEFAULT_SETTINGS.spikes * growth),
  });
  checkCrowding(seats, settings);
  return settings;
}
