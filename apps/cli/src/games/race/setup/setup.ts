import { basename, dirname } from "node:path";
import { UsageError } from "../../../command/errors.js";
import type { Choice } from "../../../terminal/dialogs.js";
import {
  checkCar,
  DRIVER_KINDS,
  type Driver,
  type Drivers,
  driverFromFile,
  type FileKind,
  findFile,
  type Order,
  STILL,
  usableFiles,
} from "./drivers.js";
import { type LoadedTrack, orRefusal } from "./track-catalog.js";

/** Files that a refusal lists as candidates. */
const MAX_LISTED = 5;

/** How a person is asked, line by line or on the full screen. Null means that they backed out. */
export interface Asker {
  choose<Value>(question: Question<Value>): Promise<Value | null>;
  warn(message: string): Promise<void>;
}

export interface Question<Value> {
  title: string;
  choices: readonly Choice<Value>[];
  /** The track and the car that the question is about. */
  about: LoadedTrack;
  car: string;
  /** The index of the likeliest answer. */
  suggested?: number;
}

/** The drivers that `--car` names and that need no question. Bad ones are refused before anything is asked. */
function orderedDrivers(loaded: LoadedTrack, orders: ReadonlyMap<string, Order>): Map<string, Driver> {
  const drivers = new Map<string, Driver>();
  for (const [car, order] of orders) {
    checkCar(loaded, car);
    const driver = driverFor(order, loaded, car);
    if (driver) drivers.set(car, driver);
  }
  return drivers;
}

/** The drivers where nobody can be asked: a car without an order stands still. */
export function unaskedDrivers(loaded: LoadedTrack, orders: ReadonlyMap<string, Order>): Drivers {
  const drivers = orderedDrivers(loaded, orders);
  for (const { id } of loaded.track.cars.filter(({ id }) => !drivers.has(id))) {
    const kind = orders.get(id)?.kind;
    if (kind && "parse" in kind) throw missingFile(kind, loaded, id);
    drivers.set(id, STILL);
  }
  return drivers;
}

/** The drivers of all cars, asking for those that `--car` left open. */
export async function askDrivers(
  loaded: LoadedTrack,
  orders: ReadonlyMap<string, Order>,
  asker: Asker,
): Promise<Drivers | null> {
  const drivers = orderedDrivers(loaded, orders);
  for (const { id } of loaded.track.cars.filter(({ id }) => !drivers.has(id))) {
    const kind = orders.get(id)?.kind;
    const hasPerson = [...drivers.values()].some(({ strategy }) => !strategy);
    const driver =
      kind && "parse" in kind
        ? await offerFiles(kind, loaded, id, asker)
        : await askDriver(loaded, id, hasPerson ? "finder" : "user", asker);
    if (driver instanceof UsageError) throw driver;
    if (!driver) return null;
    drivers.set(id, driver);
  }
  return drivers;
}

async function askDriver(about: LoadedTrack, car: string, likeliest: string, asker: Asker): Promise<Driver | null> {
  const choices = DRIVER_KINDS.map((value) => ({ label: value.name, note: value.note, value }));
  const suggested = DRIVER_KINDS.findIndex(({ name }) => name === likeliest);
  for (;;) {
    const kind = await asker.choose({ title: `Who drives car ${car}?`, choices, about, car, suggested });
    if (!kind || "strategy" in kind) return kind;
    const driver = orRefusal(() => driverFor({ kind }, about, car)) ?? (await offerFiles(kind, about, car, asker));
    if (driver instanceof UsageError) await asker.warn(driver.message);
    else if (driver) return driver;
  }
}

/** Nothing where the driver needs a file that is not found. */
function driverFor({ kind, path }: Order, loaded: LoadedTrack, car: string): Driver | undefined {
  if ("strategy" in kind) return kind;
  const found = path ?? findFile(kind, loaded, car);
  return found === undefined ? undefined : driverFromFile(kind, found, loaded);
}

async function offerFiles(
  kind: FileKind,
  about: LoadedTrack,
  car: string,
  asker: Asker,
): Promise<Driver | UsageError | null> {
  const choices = usableFiles(kind, about).map((value) => ({ label: basename(value), note: dirname(value), value }));
  if (choices.length === 0) return missingFile(kind, about, car);
  const title = `There is no ${kind.usualName(about, car)}.txt. Which ${kind.content}?`;
  const path = await asker.choose({ title, choices, about, car });
  return path === null ? null : orRefusal(() => driverFromFile(kind, path, about));
}

function missingFile(kind: FileKind, loaded: LoadedTrack, car: string): UsageError {
  const others = usableFiles(kind, loaded).slice(0, MAX_LISTED);
  return new UsageError(
    [
      `car ${car} has no ${kind.content}: put ${kind.usualName(loaded, car)}.txt in ${loaded.folders[0]},`,
      `or name a file with --car ${car}=${kind.name}:FILE`,
      ...(others.length > 0 ? [`(such as ${others.join(", ")})`] : []),
    ].join(" "),
  );
}
