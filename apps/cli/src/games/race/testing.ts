import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../../command/testing.js";

/** Either car wins it with three moves to the right. */
export const SPRINT = `##########
#a     > #
#b     > #
##########
`;

/** A folder that holds these files, by their paths, until the test ends. */
export function folderWith(files: Record<string, string>): string {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
