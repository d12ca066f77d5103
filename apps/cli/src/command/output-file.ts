// Every file that a command writes is opened here. One that exists is replaced only through `OutputFile`, or is the profile.
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, extname, join, resolve, sep } from "node:path";
import { codeOf, UsageError } from "./errors.js";
import { claimOutput } from "./file-claims.js";
import { onFile } from "./files.js";
import { GrowingFile } from "./growing-file.js";

type Content = string | Uint8Array;

/** No write takes so many ms, so the game that began an older draft was killed. */
const DEAD_DRAFT_MS = 60_000;

/** Where a path leads once its folders exist. Unlike `realpath`, it follows a link to a file that is not there yet. */
export function findTarget(path: string): string {
  if (dirname(path) === path) return resolve(path);
  const whole = join(findTarget(dirname(path)), basename(path));
  const isLink = lstatSync(whole, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? findTarget(resolve(dirname(whole), readlinkSync(whole))) : whole;
}

/** Makes a file that did not exist, whole or not at all, with the mode and the owner of `model`. */
function create(path: string, content: Content, model?: Stats): void {
  const file = openSync(path, "wx", model?.mode);
  try {
    if (model && process.getuid?.() === 0) fchownSync(file, model.uid, model.gid);
    if (model) fchmodSync(file, model.mode);
    writeFileSync(file, content);
    fsyncSync(file);
  } catch (error) {
    rmSync(path);
    throw error;
  } finally {
    closeSync(file);
  }
}

/** Puts new content in a file's place, whole or not at all. */
export function replaceFile(target: string, content: Content): void {
  const draft = join(dirname(target), `.arcade-${process.pid}-${Date.now()}.part`);
  create(draft, content, statSync(target, { throwIfNoEntry: false }));
  try {
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Clears away the drafts of `replaceFile` that a kill has left in a folder. */
export function removeDeadDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const begun = /^\.arcade-\d+-(\d+)\.part$/.exec(name)?.[1];
    if (begun && Date.now() - Number(begun) > DEAD_DRAFT_MS) rmSync(join(folder, name), { force: true });
  }
}

/** Makes a folder if need be, and refuses one that cannot be written to. */
export function prepareFolder(folder: string): void {
  onFile("write", folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
}

/** Makes files that belong together: all of them, or none. */
export function createAll(files: readonly { path: string; text: string }[]): void {
  for (const [index, { path, text }] of files.entries()) {
    try {
      onFile("write", path, () => create(path, text));
    } catch (error) {
      for (const made of files.slice(0, index)) rmSync(made.path);
      throw error;
    }
  }
}

/** A file that the user named as an output. It is checked when named, and what it holds stays until it is written. */
export class OutputFile {
  /** Null for a device or a pipe, which is written to and never replaced. */
  private readonly target: string | null;

  /** The file of an optional flag. Refuses a path that cannot be written, or that the command uses otherwise. */
  static named(flag: string, path: string | undefined): OutputFile | undefined {
    return path === undefined ? undefined : new OutputFile(flag, path);
  }

  private constructor(
    readonly flag: string,
    readonly path: string,
  ) {
    this.target = onFile("write", path, () => {
      const found = statSync(path, { throwIfNoEntry: false });
      if (found && !found.isFile() && !found.isDirectory()) return null;
      const target = findTarget(path);
      this.claim(target);
      mkdirSync(dirname(target), { recursive: true });
      accessSync(found ? target : dirname(target), constants.W_OK);
      return target;
    });
  }

  get isDevice(): boolean {
    return this.target === null;
  }

  /** Replaces the file, whole or not at all. */
  write(content: Content): void {
    const { path, target } = this;
    onFile("write", path, () => {
      if (target === null) return writeFileSync(path, content);
      this.claim(target);
      replaceFile(target, content);
    });
  }

  /** Empties the file, to grow by records. */
  start(): GrowingFile {
    const { path, target } = this;
    return onFile("write", path, () => {
      if (target !== null) this.claim(target);
      const file = new GrowingFile(path, openSync(target ?? path, "w"));
      // Now that it exists, a disk that ignores the case of letters can tell it from no other spelling.
      if (target !== null) this.claim(target);
      return file;
    });
  }

  private claim(target: string): void {
    const found = statSync(target, { bigint: true, throwIfNoEntry: false });
    if (found?.isDirectory() || this.path.endsWith(sep)) {
      throw new UsageError(`cannot write ${this.path}: it is a folder; name a file`);
    }
    claimOutput(this, found ?? target);
  }
}

/** New files under a name, and then under `NAME-2`, `NAME-3` and so on. A name that is taken is passed over. */
export class FreeNames {
  /** The size of the files that were passed over. */
  passedBytes = 0;

  constructor(
    private readonly first: string,
    private number = 1,
  ) {}

  /** Writes the next file whole, and returns its path. */
  write(content: Content): string {
    return this.take((path) => {
      create(path, content);
      return path;
    });
  }

  /** Starts the next file, to grow by records. */
  start(): GrowingFile {
    return this.take((path) => new GrowingFile(path, openSync(path, "wx")));
  }

  private take<Result>(make: (path: string) => Result): Result {
    const extension = extname(this.first);
    const stem = this.first.slice(0, this.first.length - extension.length);
    for (;;) {
      const number = this.number++;
      const path = number === 1 ? this.first : `${stem}-${number}${extension}`;
      try {
        return onFile("write", path, () => make(path));
      } catch (error) {
        if (!(error instanceof UsageError) || codeOf(error.cause) !== "EEXIST") throw error;
        this.passedBytes += lstatSync(path).size;
      }
    }
  }
}
