import { closeSync, fstatSync, ftruncateSync, writeFileSync } from "node:fs";
import { onFile } from "./files.js";

/** A log or a recording, which grows by whole records: each is on disk when `append` returns, or none of it is. */
export class GrowingFile {
  private size = 0;

  /** Takes over an open, empty file. */
  constructor(
    readonly path: string,
    private file: number | null,
  ) {}

  /** A failure closes the file, since a later record would leave a gap in it. */
  append(record: string | Uint8Array): void {
    const { file } = this;
    if (file === null) return;
    onFile("write", this.path, () => {
      try {
        writeFileSync(file, record);
        this.size += Buffer.byteLength(record);
      } catch (error) {
        if (fstatSync(file).isFile()) ftruncateSync(file, this.size);
        this.close();
        throw error;
      }
    });
  }

  close(): void {
    if (this.file !== null) closeSync(this.file);
    this.file = null;
  }
}
