import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { UsageError } from "./errors.js";
import { claimInput } from "./file-claims.js";
import { onFile } from "./files.js";
import { printNotice } from "./print.js";

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The paths of what a folder holds and does not hide, in the order that a person would sort them. */
export function listFolder(folder: string): string[] {
  const names = onFile("read", folder, () => readdirSync(folder)).filter((name) => !name.startsWith("."));
  return names.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(folder, name));
}

/**
 * The files of a command that takes many. A folder stands for all in it but CSVs, which are earlier reports, and those
 * that `isWanted` turns down. Name the outputs first: one that is among these files is refused here.
 */
export function listInputs(paths: readonly string[], isWanted: (path: string) => boolean = () => true): string[] {
  const files = paths.flatMap((path) => {
    if (!isFolder(path)) return [path];
    const contents = listFolder(path);
    const inside = contents.filter((file) => !isFolder(file) && !/\.csv$/i.test(file) && isWanted(file));
    if (inside.length === 0)
      throw new UsageError(`the folder ${path} holds no file to read; name the files' own folder`);
    // A student who handed in a folder must not go unmarked unseen.
    const folders = contents.filter(isFolder).map((folder) => basename(folder));
    if (folders.length > 0) printNotice(`Subfolders of ${path} are not read: ${folders.join(", ")}`);
    return inside;
  });
  for (const file of files) if (existsSync(file)) claimInput(file, statSync(file, { bigint: true }));
  return files;
}
