import { DEFAULT_SETTINGS, type Settings } from "./settings.js";

/** Whether a cell of size `eater` is large enough to eat an opponent's cell or a spike of size `meal`. */
export function canEat(eater: number, meal: number, settings: Settings = DEFAULT_SETTINGS): boolean {
  return meal < eater * settings.preyShare;
}
