import { basename, dirname } from "node:path";
import {
  DEFAULT_LEVEL,
  DRIVER_KINDS,
  type Driver,
  type Drivers,
  describeDriverKind,
  type LevelMoves,
  type SearchService,
} from "@arcade/play/race";
import { UsageError } from "../../../command/errors.js";
import type { Choice } from "../../../terminal/dialogs.js";
import { checkCar, FILE_KINDS, listUsableFiles, loadDriver, type Order, readsFile } from "./drivers.js";
import type { LoadedTrack } from "./track-catalog.js";

/** Files that a refusal lists as candidates. */
const MAX_LISTED = 5;

/** Cells of the largest track whose levels are named with their moves. A larger one would keep the question waiting. */
const MAX_MEASURED_CELLS = 50_000;

/** How a person is asked, line by line or on the full screen. Null means that they backed out. */
export interface Asker {
  choose<Value>(question: Question<Value>): Promise<Value | null>;
  warn(message: string): Promise<void>;
}

export interface Question<Value> {
  title: string;
  choices: readonly Choice<Value>[];
  /** The index of the likeliest answer. */
  suggested?: number;
  /** A sentence on why that one. */
  advice?: string;
  /** The track to show while a choice is selected, or why there is none. */
  preview(value: Value): LoadedTrack | UsageError;
  /** The car that the question is about. */
  car?: string;
}

/** The drivers that `--car` names, and for other cars those that `asker` picks. Bad orders are refused first. */
export async function askDrivers(
  loaded: LoadedTrack,
  orders: ReadonlyMap<string, Order>,
  searches: SearchService,
  asker?: Asker,
): Promise<Drivers | null> {
  const drivers = new Map<string, Driver>();
  for (const [car, order] of orders) {
    checkCar(loaded, car);
    const driver = loadDriver(order, loaded, car);
    if (driver) drivers.set(car, driver);
  }
  for (const { id } of loaded.track.cars.filter(({ id }) => !drivers.has(id))) {
    const order = orders.get(id);
    const likeliest = [...drivers.values()].some(({ name }) => name === "user") ? DEFAULT_LEVEL : "user";
    const driver = await (order
      ? findDriver(order, loaded, id, asker)
      : asker && askDriver(loaded, id, likeliest, await measure(loaded, id, searches), asker));
    if (driver) drivers.set(id, driver);
    else if (asker) return null;
  }
  return drivers;
}

async function measure({ track }: LoadedTrack, car: string, searches: SearchService): Promise<LevelMoves> {
  return track.cells.length <= MAX_MEASURED_CELLS ? searches.measureLevels(track, car) : null;
}

async function askDriver(
  loaded: LoadedTrack,
  car: string,
  likeliest: string,
  moves: LevelMoves,
  asker: Asker,
): Promise<Driver | null> {
  const choices = DRIVER_KINDS.map((value) => ({ label: value.name, note: describeDriverKind(value, moves), value }));
  const suggested = DRIVER_KINDS.findIndex(({ name }) => name === likeliest);
  for (;;) {
    const kind = await asker.choose({
      title: `Who drives car ${car}?`,
      choices,
      suggested,
      preview: () => loaded,
      car,
    });
    try {
      const driver = kind && (await findDriver(kind, loaded, car, asker));
      if (driver || !kind) return driver;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      await asker.warn(error.message);
    }
  }
}

/** Where the driver's file is not found, offers those that fit; with none, or nobody to ask, refuses. */
async function findDriver(order: Order, loaded: LoadedTrack, car: string, asker?: Asker): Promise<Driver | null> {
  const { name } = order;
  const driver = loadDriver(order, loaded, car) ?? null;
  if (driver || !readsFile(name)) return driver;
  const { content, usualName } = FILE_KINDS[name];
  const [usual, others] = [`${usualName(loaded, car)}.txt`, listUsableFiles(name, loaded, car)];
  if (!asker || others.length === 0) {
    const examples = others.length > 0 ? ` (such as ${others.slice(0, MAX_LISTED).join(", ")})` : "";
    const cure = `put ${usual} in ${loaded.folders[0]}, or name a file with --car ${car}=${name}:FILE${examples}`;
    throw new UsageError(`car ${car} has no ${content}: ${cure}`);
  }
  const choices = others.map((value) => ({ label: basename(value), note: dirname(value), value }));
  const title = `There is no ${usual}. Which ${content}?`;
  const path = await asker.choose({ title, choices, preview: () => loaded, car });
  return path === null ? null : findDriver({ name, path }, loaded, car);
}
