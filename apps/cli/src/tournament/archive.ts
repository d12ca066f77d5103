import { dirname, join } from "node:path";
import { UsageError } from "../command/errors.js";
import { isFolder, listFolder } from "../command/many-files.js";
import { FreeNames, prepareFolder } from "../command/output-file.js";
import { numberRepeats } from "./entrants.js";

const LONGEST_NAME = 60;

/** A name for each that every disk takes, and that a shell needs no quotes for. */
export function toFileNames(named: readonly { name: string }[]): string[] {
  const clean = (name: string): string => name.replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "");
  return numberRepeats(named.map(({ name }) => [...clean(name)].slice(0, LONGEST_NAME).join("") || "bot"));
}

/** The folder of `--save`. It starts empty, so that no file is replaced and no two tournaments mix. */
export class Archive {
  static named(folder: string | undefined): Archive | undefined {
    return folder === undefined ? undefined : new Archive(folder);
  }

  private constructor(private readonly folder: string) {
    if (isFolder(folder) && listFolder(folder).length > 0) {
      throw new UsageError(`--save ${folder}: the folder holds files already; name a new or an empty one`);
    }
    prepareFolder(folder);
  }

  /** Writes a file whole, and returns its path. */
  keep(name: string, content: string | Uint8Array): string {
    const path = join(this.folder, name);
    prepareFolder(dirname(path));
    return new FreeNames(path).write(content);
  }
}
