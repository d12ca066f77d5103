import { fileURLToPath } from "node:url";
import { mergeConfig } from "vitest/config";
import base from "../../tools/config/vitest-base.js";

export default mergeConfig(base, {
  test: {
    env: { ARCADE_BOT_HOST: fileURLToPath(new URL("dist/bot-host.js", import.meta.url)) },
    globalSetup: "../../tools/config/build-rope-entries.ts",
    setupFiles: "../../tools/config/scratch-profile.ts",
    // These tests wait for processes and clocks much of the time, so even two cores have room for three.
    maxWorkers: 3,
  },
});
