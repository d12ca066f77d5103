import { fileURLToPath } from "node:url";

/** The built `arcade` command, as seen from a built benchmark. */
export const ARCADE = fileURLToPath(new URL("../../../apps/cli/dist/arcade.js", import.meta.url));
