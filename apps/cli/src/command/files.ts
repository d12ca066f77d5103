import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { codeOf, messageOf, UsageError } from "./errors.js";
import { claimInput } from "./file-claims.js";

const CHUNK_BYTES = 2 ** 16;

const CAUSES = new Map<unknown, string>([
  ["ENOENT", "there is no such file or folder; check the path"],
  ["EISDIR", "it is a folder; name a file"],
  ["ENOTDIR", "a part of the path is a file, not a folder"],
  ["EEXIST", "a file of that name is in the way"],
  ["EACCES", "permission was denied"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "your share of the disk is full"],
  ["EFBIG", "it has reached the largest size that the system allows"],
]);

export function explainFileError(error: unknown): string {
  return CAUSES.get(codeOf(error)) ?? messageOf(error);
}

/** A failure of a file operation, as a message that names the file and the cause. */
export function fileError(verb: "read" | "write", path: string, error: unknown): UsageError {
  return new UsageError(`cannot ${verb} ${path}: ${explainFileError(error)}`, { cause: error });
}

/** Runs a file operation, and turns its failure into a message that names the file. */
export function onFile<Result>(verb: "read" | "write", path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw error instanceof UsageError ? error : fileError(verb, path, error);
  }
}

/** A file's or a pipe's bytes, piece by piece. */
export function* readChunks(path: string): Generator<Buffer> {
  const file = onFile("read", path, () => openSync(path, "r"));
  try {
    claimInput(path, fstatSync(file, { bigint: true }));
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
