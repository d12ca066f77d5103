import { rmSync } from "node:fs";
import type { ReplayOutput } from "@arcade/agar-engine";
import { Option } from "commander";
import { messageOf } from "../../../command/errors.js";
import type { GrowingFile } from "../../../command/growing-file.js";
import { FreeNames, type OutputFile } from "../../../command/output-file.js";

export function recordOption(description = "record the match, for agar replay"): Option {
  return new Option("--record <file>", description);
}

interface RecordingOptions {
  tell(message: string): void;
  /** Whether the first round replaces the named file. Else it takes the next free name, as later rounds do. */
  replaces?: boolean;
  /** The most that the files may take together, those of earlier runs included. */
  limitMiB?: number;
}

const NOWHERE: ReplayOutput = { append: (): void => {}, close: (): void => {} };

/** A file takes about this much of a disk beyond its bytes, so tiny recordings count too. */
const FILE_OVERHEAD_BYTES = 4096;

/** The files of `--record FILE`, one for each round. A failure ends a recording, but not the match that it records. */
export class Recordings {
  private readonly names: FreeNames;
  private rounds = 0;
  private bytes = 0;
  private isFull = false;

  constructor(
    private readonly named: OutputFile,
    private readonly options: RecordingOptions,
  ) {
    this.names = new FreeNames(named.path, options.replaces ? 2 : 1);
  }

  /** Starts the next round's file. A device or a pipe takes only the first round. */
  readonly next = (): ReplayOutput => {
    const { named, options } = this;
    const isFirst = this.rounds++ === 0;
    if (this.isFull || (named.isDevice && !isFirst)) return NOWHERE;
    try {
      if (isFirst && (options.replaces || named.isDevice)) return this.outputTo(named.start());
      const file = this.names.start();
      if (this.reserve(FILE_OVERHEAD_BYTES)) return this.outputTo(file);
      // Only the search for a free name showed how much earlier runs have left. This file is new, and empty.
      file.close();
      rmSync(file.path);
    } catch (error) {
      options.tell(`A round is not recorded: ${messageOf(error)}`);
    }
    return NOWHERE;
  };

  /** Counts bytes that are about to be written. Once some do not fit, none do. */
  private reserve(bytes: number): boolean {
    if (this.isFull) return false;
    const { tell, limitMiB = Infinity } = this.options;
    this.bytes += bytes;
    this.isFull = this.bytes + this.names.passedBytes > limitMiB * 2 ** 20;
    if (this.isFull) {
      const cause = `${this.named.path} and the files numbered after it have reached ${limitMiB} MiB`;
      tell(`Recording has stopped: ${cause}. Move some away or raise --record-limit, and start again.`);
    }
    return !this.isFull;
  }

  private outputTo(file: GrowingFile): ReplayOutput {
    const { tell } = this.options;
    tell(`A round is recorded in ${file.path}`);
    const append = (bytes: Uint8Array): void => {
      try {
        if (this.reserve(bytes.length)) file.append(bytes);
        else file.close();
      } catch (error) {
        tell(`The recording was cut short: ${messageOf(error)}`);
      }
    };
    return { append, close: () => file.close() };
  }
}
