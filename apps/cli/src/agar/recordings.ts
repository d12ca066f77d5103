import { closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import type { ReplayOutput } from "@arcade/agar-engine";
import { Option } from "commander";
import { messageOf, UsageError } from "../command/errors.js";
import { GrowingFile, onFile } from "../command/files.js";

export function recordOption(description = "record the match, for agar replay"): Option {
  return new Option("--record <file>", description);
}

const NOWHERE: ReplayOutput = { append: (): void => {}, close: (): void => {} };

/**
 * The files of `--record FILE`, one for each round. The first is FILE. Later ones are numbered after it and replace
 * nothing. A write that fails ends that recording, but not the match that people are playing.
 */
export class Recordings {
  private readonly isRegular: boolean;
  private rounds = 0;

  /** Refuses at once a path that cannot be written. What the file holds stays until the first round starts. */
  constructor(
    private readonly path: string,
    private readonly tell: (message: string) => void,
  ) {
    this.isRegular = onFile("write", path, () => {
      const found = statSync(path, { throwIfNoEntry: false });
      // To open a pipe and close it again would end its reader.
      if (found && !found.isFile() && !found.isDirectory()) return false;
      mkdirSync(dirname(path), { recursive: true });
      closeSync(openSync(path, "a"));
      return true;
    });
  }

  /** Starts the next round's file. A device or a pipe takes only the first round. */
  readonly next = (): ReplayOutput => {
    if (this.rounds++ > 0 && !this.isRegular) return NOWHERE;
    try {
      return this.outputTo(this.open());
    } catch (error) {
      this.tell(`A round is not recorded: ${messageOf(error)}`);
      return NOWHERE;
    }
  };

  private open(): GrowingFile {
    const { path } = this;
    if (this.rounds === 1) return GrowingFile.replace(path);
    const extension = extname(path);
    return GrowingFile.fresh(path.slice(0, path.length - extension.length), extension);
  }

  private outputTo(file: GrowingFile): ReplayOutput {
    this.tell(`A round is recorded in ${file.path}`);
    const append = (bytes: Uint8Array): void => {
      try {
        file.append(bytes);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        file.close();
        this.tell(`The recording was cut short: ${error.message}`);
      }
    };
    return { append, close: () => file.close() };
  }
}
