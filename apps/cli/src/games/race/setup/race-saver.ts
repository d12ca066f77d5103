import { lstatSync } from "node:fs";
import { join } from "node:path";
import { formatTrack, type Move, parseTrack, type Race } from "@arcade/racetrack";
import { messageOf, orRefusal } from "../../../command/errors.js";
import { onFile } from "../../../command/files.js";
import { createAll, prepareFolder } from "../../../command/output-file.js";
import { quoteWord } from "../../../command/quote-word.js";
import { guardExit } from "../../../command/shell.js";
import { carInFileName } from "./car-name.js";
import { formatList, listTurns, parseList } from "./saved-list.js";
import { readWith } from "./track-catalog.js";

/** One file of a saved race. `tidy` gives any file of its kind as we would have written it. */
interface Entry {
  path: string;
  text: string;
  tidy(bytes: Uint8Array): string;
}

/** The folder of `--save`, which keeps each race as a track and a move list for each car. */
export class RaceSaver {
  /** Refuses a folder that cannot be written to, before anyone has driven a race for nothing. */
  constructor(
    private readonly dir: string,
    private readonly tell: (message: string) => void,
  ) {
    for (const folder of ["tracks", "moves"]) prepareFolder(join(dir, folder));
  }

  /** Saves the race as it stands when `drive` ends, even if it ends by an error or by Ctrl-C. */
  record<Result>(name: string, race: Race, drive: () => Promise<Result>): Promise<Result> {
    const saveAtExit = (): void => {
      try {
        this.save(name, race);
      } catch (error) {
        this.tell(messageOf(error));
      }
    };
    return guardExit(saveAtExit, drive).finally(() => this.save(name, race));
  }

  /** Where a file of another content is in the way, the whole race goes under `<name>-2`, and so on. */
  private save(name: string, race: Race): void {
    // A name that begins with a dot would hide the move lists.
    const stem = name.replace(/^\./, "_");
    let entries = this.listEntries(stem, race);
    const obstacle = entries.find(isTaken);
    for (let number = 2; entries.some(isTaken); number++) entries = this.listEntries(`${stem}-${number}`, race);
    createAll(entries.filter(({ path }) => !exists(path)));

    if (obstacle) this.tell(`${obstacle.path} holds something else and is kept, so this race has another name.`);
    const saved = race.result ? "Saved the race." : "Saved the race so far; in a replay, the cars coast on from there.";
    this.tell(`${saved} To replay it:\n  ${replayCommand(entries[0].path, race)}`);
  }

  private listEntries(name: string, { track, cars, result }: Race): Entry[] {
    const lists = cars.map(({ id, history }): Entry => {
      const list = listTurns(history);
      const coasts = result?.kind === "none" && !list.goesOut;
      return {
        path: join(this.dir, "moves", `${name}-car-${carInFileName(id, track)}.txt`),
        text: formatList(coasts ? { ...list, moves: withoutCoasting(list.moves) } : list),
        tidy: (bytes) => formatList(parseList(bytes)),
      };
    });
    const path = join(this.dir, "tracks", `${name}.txt`);
    return [{ path, text: formatTrack(track), tidy: (bytes) => formatTrack(parseTrack(bytes)) }, ...lists];
  }
}

/** A list coasts by itself once it has run out, and only then can the race be ended for going nowhere. */
function withoutCoasting(moves: readonly Move[]): Move[] {
  return moves.slice(0, moves.findLastIndex((move) => move !== "NONE") + 1);
}

function exists(path: string): boolean {
  return onFile("write", path, () => lstatSync(path, { throwIfNoEntry: false })) !== undefined;
}

/** A file that says the same in another way, such as a track with a title, serves as it is. */
function isTaken({ path, text, tidy }: Entry): boolean {
  return exists(path) && orRefusal(() => readWith(path, tidy)) !== text;
}

function replayCommand(trackPath: string, { cars, result, maxRounds }: Race): string {
  const limit = result?.kind === "none" && result.reason === "round-limit" ? ["--max-rounds", `${maxRounds}`] : [];
  const words = ["arcade", "race", trackPath, ...cars.flatMap(({ id }) => ["--car", `${id}=list`]), ...limit];
  return words.map(quoteWord).join(" ");
}
