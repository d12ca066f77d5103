import { build } from "tsup";
import { webClient } from "../../tsup.base.js";

/** A browser cannot run the sources, so every test run starts from a fresh bundle. */
export default function setup(): Promise<void> {
  return build({ ...webClient, config: false, silent: true });
}
