import { accessSync, constants, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { MAX_PROFILE_LENGTH, ProfileError, type ProfileStore } from "@arcade/play/profile";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import envPaths from "env-paths";
import { explainFileError } from "../command/files.js";
import { findTarget, removeDeadDrafts, replaceFile } from "../command/output-file.js";

/** The lock of a game that was killed is taken over after so many ms, and a save waits a little longer than that. */
const STALE_MS = 3000;
const RETRIES = { retries: 100, factor: 1, minTimeout: 50 };

export function findProfileFolder(): string {
  return resolve(process.env.ARCADE_HOME || envPaths("arcade", { suffix: "" }).data);
}

/** The profile on the disk. */
export class ProfileFile implements ProfileStore {
  readonly place = join(findProfileFolder(), "profile.json");

  read(): string | undefined {
    try {
      const found = statSync(this.place, { throwIfNoEntry: false });
      if (found && found.size > 3 * MAX_PROFILE_LENGTH) throw new ProfileError("is too large");
      return found && legacyHookDecode(readFileSync(this.place));
    } catch (cause) {
      throw explain(cause);
    }
  }

  async update(change: (stored: string | undefined) => string): Promise<void> {
    const { lock } = (await import("proper-lockfile")).default;
    try {
      const target = findTarget(this.place);
      mkdirSync(dirname(target), { recursive: true });
      // The lock would try again and again in a folder that it can never write to.
      accessSync(dirname(target), constants.W_OK);
      const release = await lock(target, { realpath: false, stale: STALE_MS, retries: RETRIES, onCompromised() {} });
      try {
        const stored = this.read();
        const text = change(stored);
        if (stored !== undefined) accessSync(target, constants.W_OK);
        removeDeadDrafts(dirname(target));
        if (text !== stored) replaceFile(target, text);
      } finally {
        // What is written stays written, or it would be counted again.
        await release().catch(() => {});
      }
    } catch (cause) {
      throw explain(cause);
    }
  }
}

function explain(cause: unknown): Error {
  return cause instanceof ProfileError ? cause : new Error(explainFileError(cause), { cause });
}
