import { DRIVER_KINDS, type Driver } from "@arcade/play/race";
import { parsePoints, type Track } from "@arcade/racetrack";
import { findProgram } from "../../../bots/program.js";
import { orRefusal, UsageError } from "../../../command/errors.js";
import { carInFileName, escapedCar } from "./car-name.js";
import { parseList } from "./saved-list.js";
import { type LoadedTrack, parseStem, readWith, textFilesIn } from "./track-catalog.js";

/** How a kind of driver reads its file. */
interface FileKind {
  /** What the file holds. */
  content: string;
  /** The file's usual name, without ".txt". */
  usualName(loaded: LoadedTrack, car: string): string;
  isOtherName(name: string, track: string, car: string): boolean;
  parse(bytes: Uint8Array, track: Track): Driver;
  /** What a bundled track has in the file's place. */
  takeBundled(loaded: LoadedTrack, car: string): Driver | undefined;
}

export const FILE_KINDS: Record<"list" | "follow", FileKind> = {
  list: {
    content: "move list",
    usualName: ({ name, track }, car) => `${name}-car-${carInFileName(car, track)}`,
    isOtherName: (name, track, car) =>
      [`${track}-car-${car}`, `${track}-car-${escapedCar(car)}`, `${track}_${car}`].includes(name),
    parse: parseList,
    takeBundled: ({ moves }, car) => moves && { name: "list", moves: moves[car] },
  },
  follow: {
    content: "points file",
    usualName: ({ name }) => `${name}_points`,
    isOtherName: (name, track) => name.startsWith(track) && name.endsWith("_points"),
    parse: (bytes, track) => ({ name: "follow", points: parsePoints(bytes, track) }),
    takeBundled: ({ points }) => points && { name: "follow", points },
  },
};

export function readsFile(name: string): name is keyof typeof FILE_KINDS {
  return name in FILE_KINDS;
}

/** A driver as `--car` names it. */
export interface Order {
  name: Driver["name"];
  path?: string;
}

const STRATEGIES = [...DRIVER_KINDS.map(({ name }) => name), "bot"] as const;

/** Reads the values of `--car ID=STRATEGY[:FILE]`. */
export function readOrders(values: readonly string[]): Map<string, Order> {
  const orders = new Map<string, Order>();
  for (const value of values) {
    const refusal = (cause: string): UsageError => new UsageError(`--car ${value}: ${cause}`);
    const [, car, name, path] = /^(.)=([^:]*)(?::(.+))?$/su.exec(value) ?? [];
    if (!car) throw refusal("write it as ID=STRATEGY, such as a=finder or a=list:moves.txt");
    const kind = STRATEGIES.find((candidate) => candidate === name);
    if (!kind) throw refusal(`there is no strategy "${name}"; use ${STRATEGIES.join(", ")}:FILE`);
    if (kind === "bot" && !path) throw refusal(`name the bot, as in ${car}=bot:mine.py`);
    if (path && kind !== "bot" && !readsFile(name))
      throw refusal(`${name} reads no file; only list, follow and bot do`);
    if (orders.has(car)) throw refusal(`car ${car} already has a strategy; give each car one`);
    orders.set(car, { name: kind, path });
  }
  return orders;
}

/** Refuses a car that is not on the track. */
export function checkCar({ track, name }: LoadedTrack, car: string): void {
  const ids = track.cars.map(({ id }) => id);
  if (!ids.includes(car)) throw new UsageError(`the track ${name} has no car "${car}": use ${ids.join(", ")}`);
}

/** Takes the order's file, else one of the usual name, the bundled data, or another name in use; if there is any. */
export function loadDriver({ name, path }: Order, loaded: LoadedTrack, car: string): Driver | undefined {
  if (name === "bot") return { name, spec: findProgram(path ?? "").spec };
  if (!readsFile(name)) return { name };
  const kind = FILE_KINDS[name];
  const read = (file?: string): Driver | undefined =>
    file === undefined ? undefined : readWith(file, (bytes) => kind.parse(bytes, loaded.track));
  const paths = path ? [] : loaded.folders.flatMap((folder) => textFilesIn(folder));
  return (
    read(path ?? paths.find((file) => parseStem(file) === kind.usualName(loaded, car))) ??
    kind.takeBundled(loaded, car) ??
    read(paths.find((file) => kind.isOtherName(parseStem(file), loaded.name, car)))
  );
}

/** The files that such a driver could read on this track, those named after the track first. */
export function listUsableFiles(name: Order["name"], loaded: LoadedTrack, car: string): string[] {
  const rank = (path: string): number => (parseStem(path).startsWith(loaded.name) ? 0 : 1);
  return loaded.folders
    .flatMap((folder) => textFilesIn(folder))
    .filter((path) => !(orRefusal(() => loadDriver({ name, path }, loaded, car)) instanceof UsageError))
    .sort((a, b) => rank(a) - rank(b));
}
