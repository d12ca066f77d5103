import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { codeOf, messageOf, UsageError } from "./errors.js";

const CHUNK_BYTES = 2 ** 16;

const CAUSES = new Map<unknown, string>([
  ["ENOENT", "there is no such file or folder; check the path"],
  ["EISDIR", "it is a folder; name a file"],
  ["ENOTDIR", "a part of the path is a file, not a folder"],
  ["EEXIST", "a file of that name is in the way"],
  ["EACCES", "permission was denied"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
]);

/** Runs a file operation, and turns its failure into a message that names the file. */
export function onFile<Result>(verb: "read" | "write", path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw new UsageError(`cannot ${verb} ${path}: ${CAUSES.get(codeOf(error)) ?? messageOf(error)}`, { cause: error });
  }
}

/** A file's or a pipe's bytes, piece by piece. */
export function* readChunks(path: string): Generator<Buffer> {
  const file = onFile("read", path, () => openSync(path, "r"));
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = onFile("read", path, () => readSync(file, chunk));
      if (size === 0) return;
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
}

/** A whole file, refused as soon as it proves larger than the limit. */
export function readWhole(path: string, maxMiB: number): Buffer {
  const chunks: Buffer[] = [];
  let size = 0;
  for (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > maxMiB * 2 ** 20) throw new UsageError(`${path} is over the limit of ${maxMiB} MiB; use a smaller file`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Writes a file whole or not at all, making its folder if need be. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  onFile("write", path, () => {
    const exists = existsSync(path);
    // A device or a pipe is written to, never replaced.
    if (exists && !statSync(path).isFile()) return writeFileSync(path, content);
    const target = exists ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.part`;
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(draft, content);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** A log or a recording, which grows by whole records: each is on disk when `append` returns. */
export class GrowingFile {
  private constructor(
    readonly path: string,
    private file: number | null,
  ) {}

  /** Starts the file that the user named, replacing what was there. */
  static replace(path: string): GrowingFile {
    return onFile("write", path, () => {
      mkdirSync(dirname(path), { recursive: true });
      return new GrowingFile(path, openSync(path, "w"));
    });
  }

  /** Starts `<stem><extension>`, or `<stem>-2<extension>` and so on where that name is taken. */
  static fresh(stem: string, extension: string): GrowingFile {
    return onFile("write", stem + extension, () => {
      for (let attempt = 1; ; attempt++) {
        const path = `${stem}${attempt > 1 ? `-${attempt}` : ""}${extension}`;
        try {
          return new GrowingFile(path, openSync(path, "wx"));
        } catch (error) {
          if (codeOf(error) !== "EEXIST") throw error;
        }
      }
    });
  }

  append(record: string | Uint8Array): void {
    const { file } = this;
    if (file !== null) onFile("write", this.path, () => writeFileSync(file, record));
  }

  close(): void {
    if (this.file !== null) closeSync(this.file);
    this.file = null;
  }
}
