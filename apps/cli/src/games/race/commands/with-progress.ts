import { Progress } from "../../../command/progress.js";

/** Runs a search, with a line of progress while it takes long. */
export async function withProgress<Value>(search: (progress: Progress) => Value | Promise<Value>): Promise<Value> {
  const progress = new Progress();
  try {
    return await search(progress);
  } finally {
    progress.end();
  }
}
