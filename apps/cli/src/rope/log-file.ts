import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { GrowingFile, onFile } from "../command/files.js";

/** Starts a match's log: the file that the user named, or else a new one. */
export function openLog(path: string | undefined, seed: number): GrowingFile {
  return path === undefined ? GrowingFile.fresh(`rope-${seed}`, ".log") : GrowingFile.replace(path);
}

/** Finds a bad path early, yet empties nothing: the match may never begin. */
export function tryLog(path: string): void {
  onFile("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, "");
  });
}
