import { build } from "tsup";
import { site } from "../../../../tools/config/tsup-base.js";

/** A browser cannot run the sources, so every test run starts from a fresh bundle. */
export default function setup(): Promise<void> {
  return build({ ...site("dist"), config: false, silent: true });
}
