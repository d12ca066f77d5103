import {
  follower,
  moveList,
  parseMoves,
  parsePoints,
  pathFinder,
  type Strategy,
  still,
  type Track,
} from "@arcade/racetrack";
import { UsageError } from "../../../command/errors.js";
import { carInFileName, escapedCar } from "./car-name.js";
import { type LoadedTrack, orRefusal, readWith, stemOf, textFilesIn } from "./track-catalog.js";
import type { Goal } from "../../../../../../packages/play/src/race/searcher.js";

/** Who drives a car. A person has no strategy. */
export interface Driver {
  name: string;
  strategy: Strategy | null;
  /** Only a strategy that searches has one; a planner runs it in a thread. */
  goal?: Goal;
}

/** The drivers of a race, by their cars' characters. */
export type Drivers = ReadonlyMap<string, Driver>;

/** A kind of driver that needs nothing more. */
interface ReadyKind extends Driver {
  note: string;
}

/** A kind of driver that reads a file. */
export interface FileKind {
  name: string;
  note: string;
  /** What the file holds. */
  content: string;
  /** The file's usual name, without ".txt". */
  usualName(loaded: LoadedTrack, car: string): string;
  isOtherName(name: string, track: string, car: string): boolean;
  parse(bytes: Uint8Array, track: Track): Omit<Driver, "name">;
}

export type DriverKind = ReadyKind | FileKind;

export const STILL: ReadyKind = { name: "still", note: "does not move", strategy: still };

/** In the order in which they are offered. */
export const DRIVER_KINDS: readonly DriverKind[] = [
  STILL,
  { name: "user", note: "you drive", strategy: null },
  {
    name: "list",
    note: "plays a list of moves, then coasts",
    content: "move list",
    usualName: ({ name, track }, car) => `${name}-car-${carInFileName(car, track)}`,
    isOtherName: (name, track, car) =>
      [`${track}-car-${car}`, `${track}-car-${escapedCar(car)}`, `${track}_${car}`].includes(name),
    parse: (bytes) => ({ strategy: moveList(parseMoves(bytes)) }),
  },
  {
    name: "follow",
    note: "crosses a list of points, then finishes",
    content: "points file",
    usualName: ({ name }) => `${name}_points`,
    isOtherName: (name, track) => name.startsWith(track) && name.endsWith("_points"),
    parse(bytes, track) {
      const points = parsePoints(bytes, track);
      return { strategy: follower(points), goal: { kind: "follow", points } };
    },
  },
  { name: "finder", note: "finds the fastest route by itself", strategy: pathFinder, goal: { kind: "finder" } },
];

/** A driver as `--car` names it. */
export interface Order {
  kind: DriverKind;
  path?: string;
}

/** Reads the values of `--car ID=STRATEGY[:FILE]`. */
export function readOrders(values: readonly string[]): Map<string, Order> {
  const orders = new Map<string, Order>();
  for (const value of values) {
    const refusal = (cause: string): UsageError => new UsageError(`--car ${value}: ${cause}`);
    const [, car, name, path] = /^(.)=([^:]*)(?::(.+))?$/su.exec(value) ?? [];
    if (!car) throw refusal("write it as ID=STRATEGY, such as a=finder or a=list:moves.txt");
    const kind = DRIVER_KINDS.find((candidate) => candidate.name === name);
    if (!kind) throw refusal(`there is no strategy "${name}"; use ${DRIVER_KINDS.map(({ name }) => name).join(", ")}`);
    if (path && "strategy" in kind) throw refusal(`${name} reads no file; only list and follow do`);
    if (orders.has(car)) throw refusal(`car ${car} already has a strategy; give each car one`);
    orders.set(car, { kind, path });
  }
  return orders;
}

/** Refuses a car that is not on the track. */
export function checkCar({ track, name }: LoadedTrack, car: string): void {
  const ids = track.cars.map(({ id }) => id);
  if (!ids.includes(car)) throw new UsageError(`the track ${name} has no car "${car}": use ${ids.join(", ")}`);
}

export function driverFromFile(kind: FileKind, path: string, { track }: LoadedTrack): Driver {
  return { name: kind.name, ...readWith(path, (bytes) => kind.parse(bytes, track)) };
}

/** The car's file under its usual name, or else under another that is in use. */
export function findFile(kind: FileKind, loaded: LoadedTrack, car: string): string | undefined {
  const { name, folders } = loaded;
  const paths = folders.flatMap(textFilesIn);
  return (
    paths.find((path) => stemOf(path) === kind.usualName(loaded, car)) ??
    paths.find((path) => kind.isOtherName(stemOf(path), name, car))
  );
}

/** The files that such a driver could read on this track, those named after the track first. */
export function usableFiles(kind: FileKind, loaded: LoadedTrack): string[] {
  const rank = (path: string): number => (stemOf(path).startsWith(loaded.name) ? 0 : 1);
  return loaded.folders
    .flatMap(textFilesIn)
    .filter((path) => !(orRefusal(() => driverFromFile(kind, path, loaded)) instanceof UsageError))
    .sort((a, b) => rank(a) - rank(b));
}
