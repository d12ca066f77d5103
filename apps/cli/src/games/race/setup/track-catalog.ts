import { existsSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { toLocalDate } from "@arcade/play/profile";
import { findShareCode, isDailyName, openDaily, readShareLink } from "@arcade/play/race";
import {
  type BundledTrack,
  listBundledTracks,
  parseTrack,
  type Run,
  ShareError,
  type Track,
  TrackError,
} from "@arcade/racetrack";
import { MAX_FILE_BYTES } from "@arcade/racetrack/internal";
import { UsageError } from "../../../command/errors.js";
import { readWhole } from "../../../command/files.js";
import { isFolder, listFolder } from "../../../command/many-files.js";

/** A track with what came with it: a bundled one's lists and points, or a link's run. */
type Contents = Partial<ReturnType<BundledTrack["load"]>> & { track: Track; run?: Run };

/** A track that has been found, but not read. Only a bundled one has `about`, and one that is no file has `load`. */
export interface TrackFile {
  name: string;
  about?: string;
  load?(): Contents;
  /** A bundled track is no file: its name serves wherever a path does. */
  path: string;
  /** Where its move lists and points are looked for, in order. */
  folders: readonly string[];
}

export type LoadedTrack = TrackFile & Contents;

const TRACK_ENDING = /\.(txt|track|racetrack)$/i;

/** The bundled tracks, and those in a user's folder. */
export class TrackCatalog {
  constructor(private readonly dir = ".") {
    if (!isFolder(dir)) throw new UsageError(`--dir ${dir}: there is no such folder; name the one that holds tracks/`);
  }

  /** The user's tracks by name, then the bundled ones that they do not hide, from the easiest. */
  tracks(): TrackFile[] {
    const folders = moveFolders(this.dir);
    const own = textFilesIn(join(this.dir, "tracks"), TRACK_ENDING).map((path) => ({
      name: parseStem(path),
      path,
      folders,
    }));
    const bundled = listBundledTracks().map((track) => ({ ...track, path: track.name, folders }));
    return [...own, ...bundled.filter(({ name }) => !own.some((file) => file.name === name))];
  }

  /** The track that `daily` or `daily-YYYY-MM-DD` stands for. */
  findDaily(wanted = "daily"): TrackFile {
    try {
      const { name, track } = openDaily(wanted, toLocalDate(new Date()));
      return {
        name,
        path: name,
        about: "The track of the day",
        folders: moveFolders(this.dir),
        load: () => ({ track }),
      };
    } catch (error) {
      throw error instanceof RangeError ? new UsageError(`${wanted}: ${error.message}`, { cause: error }) : error;
    }
  }

  /** The track in a link or at a path, or else the known track of that name. */
  find(wanted: string): TrackFile {
    if ((findShareCode(wanted) !== null || /^https?:\/\//i.test(wanted)) && !existsSync(wanted)) {
      const load = (): Contents => withLinkRefusal(() => readShareLink(wanted));
      return { name: "shared", path: "shared", folders: moveFolders(this.dir), load };
    }
    const home = dirname(wanted);
    const folders = [...new Set([home, ...moveFolders(join(home, "..")), ...moveFolders(this.dir)])];
    const atPath = { name: parseStem(wanted), path: wanted, folders };
    if (basename(wanted) !== wanted || (existsSync(wanted) && !isFolder(wanted))) return atPath;
    const tracks = this.tracks();
    const known = tracks.find(({ name }) => name === wanted.normalize().replace(TRACK_ENDING, ""));
    if (known) return known;
    if (isDailyName(wanted)) return this.findDaily(wanted);
    const names = tracks.map(({ name }) => name).join(", ");
    throw new UsageError(`there is no file or track "${wanted}": give a path, or one of ${names}, daily`);
  }
}

/** Reads a file with one of the engine's parsers. A refusal names the file. */
export function readWith<Value>(path: string, parser: (bytes: Uint8Array) => Value): Value {
  try {
    return parser(readWhole(path, MAX_FILE_BYTES / 2 ** 20));
  } catch (error) {
    if (error instanceof TrackError) throw new UsageError(`${path}: ${error.message}`, { cause: error });
    throw error;
  }
}

export function withLinkRefusal<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof ShareError ? new UsageError(error.message, { cause: error }) : error;
  }
}

export function loadTrack(file: TrackFile): LoadedTrack {
  return { ...file, ...(file.load?.() ?? { track: readWith(file.path, parseTrack) }) };
}

/** The paths of a folder's text files, by name; none where there is no such folder. */
export function textFilesIn(folder: string, ending = /\.txt$/i): string[] {
  return isFolder(folder) ? listFolder(folder).filter((path) => ending.test(path)) : [];
}

/** A file's name without its extension, with accents composed as a keyboard types them. */
export function parseStem(path: string): string {
  return parse(path).name.normalize();
}

function moveFolders(root: string): string[] {
  return [join(root, "moves"), join(root, "follower"), join(root, "moves", "waypoints")];
}
