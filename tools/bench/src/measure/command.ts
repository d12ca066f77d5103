import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// No command that a benchmark starts may read the developer's profile. Nobody plays, so this folder is never made.
process.env.ARCADE_HOME = join(tmpdir(), `arcade-bench-profile-${process.pid}`);

/** The built `arcade` command, as seen from a built benchmark. */
export const ARCADE = fileURLToPath(new URL("../../../apps/cli/dist/arcade.js", import.meta.url));
