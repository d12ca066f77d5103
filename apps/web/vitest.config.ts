import { mergeConfig } from "vitest/config";
import base from "../../tools/config/vitest-base.js";

export default mergeConfig(base, {
  test: {
    globalSetup: ["./src/testing/build-site.ts", "./src/testing/start-browser.ts"],
    // These tests wait for a game's clock much of the time, so even two cores have room for three.
    maxWorkers: 3,
    testTimeout: 240_000,
  },
});
