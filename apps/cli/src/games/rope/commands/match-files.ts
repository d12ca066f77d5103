import { join } from "node:path";
import { formatRecord, type MatchEvent, shivizFormatter } from "@arcade/rope-sim";
import type { GrowingFile } from "../../../command/growing-file.js";
import { FreeNames, OutputFile } from "../../../command/output-file.js";

/** A match's log, and its file for ShiViz if one is asked for. Bad paths are refused at once; nothing is emptied yet. */
export class MatchFiles {
  private readonly namedLog: OutputFile | undefined;
  private readonly namedShiviz: OutputFile | undefined;
  private readonly formatForShiviz = shivizFormatter();
  private log: GrowingFile | undefined;
  private shiviz: GrowingFile | undefined;

  constructor({ log, shiviz }: { readonly log?: string; readonly shiviz?: string }) {
    this.namedLog = OutputFile.named("--log", log);
    this.namedShiviz = OutputFile.named("--shiviz", shiviz);
  }

  /** Starts the log, in the file that the user named or else a new one in `folder`, and returns its path. */
  openLog(seed: number, folder = "."): string {
    this.log ??= this.namedLog?.start() ?? new FreeNames(join(folder, `rope-${seed}.log`)).start();
    return this.log.path;
  }

  record(event: MatchEvent): void {
    this.log?.append(formatRecord(event));
    this.shiviz ??= this.namedShiviz?.start();
    this.shiviz?.append(this.formatForShiviz(event));
  }

  close(): void {
    this.log?.close();
    this.shiviz?.close();
  }
}
