import { makeShareLink } from "@arcade/play/race";
import { DEFAULT_PORT } from "@arcade/protocol/internal";
import { parseMoves } from "@arcade/racetrack";
import { UsageError } from "../../../command/errors.js";
import { print, printJson } from "../../../command/print.js";
import { checkCar } from "../setup/drivers.js";
import { loadTrack, readWith, TrackCatalog, withLinkRefusal } from "../setup/track-catalog.js";
import type { CommonOptions } from "./play.js";

/** The page of `arcade serve` on this machine. */
export const DEFAULT_PAGE = `http://localhost:${DEFAULT_PORT}/`;

interface LinkOptions extends CommonOptions {
  page: string;
  run?: string;
  car?: string;
}

/** `race link`: prints a link that holds a track, and perhaps a run on it. */
export function printLink(wanted: string, { dir, json, page, ...options }: LinkOptions): void {
  if (!/^https?:\/\//i.test(page) || !URL.canParse(page)) {
    throw new UsageError(`--page ${page}: give the address of Arcade's page, such as ${DEFAULT_PAGE}`);
  }
  if (options.car !== undefined && options.run === undefined) {
    throw new UsageError("--car names the car of a run: give its move list with --run");
  }
  const loaded = loadTrack(new TrackCatalog(dir).find(wanted));
  const { car = loaded.track.cars[0].id } = options;
  checkCar(loaded, car);
  const run = options.run === undefined ? loaded.run : { car, moves: readWith(options.run, parseMoves) };
  const link = withLinkRefusal(() => makeShareLink(new URL(page).href, { track: loaded.track, run }));
  if (json) printJson({ link });
  else print(link);
}
