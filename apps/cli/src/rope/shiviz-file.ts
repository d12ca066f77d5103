import { resolve } from "node:path";
import { type MatchEvent, shivizFormatter } from "@arcade/rope-sim";
import { UsageError } from "../command/errors.js";
import { GrowingFile } from "../command/files.js";
import { tryLog } from "./log-file.js";

/** The file of `--shiviz`, if any. A bad path is refused at once, but nothing is replaced before the first event. */
export class ShivizFile {
  private readonly path: string | undefined;
  private readonly format = shivizFormatter();
  private file: GrowingFile | undefined;

  constructor({ shiviz, log }: { readonly shiviz?: string; readonly log?: string }) {
    this.path = shiviz;
    if (shiviz === undefined) return;
    if (log !== undefined && resolve(log) === resolve(shiviz)) {
      throw new UsageError(`--log and --shiviz both name ${shiviz}; give each a file of its own`);
    }
    tryLog(shiviz);
  }

  record(event: MatchEvent): void {
    if (this.path === undefined) return;
    this.file ??= GrowingFile.replace(this.path);
    this.file.append(this.format(event));
  }

  close(): void {
    this.file?.close();
  }
}
