import { mergeConfig } from "vitest/config";
import base from "../../tools/config/vitest-base.js";

export default mergeConfig(base, {
  test: {
    globalSetup: "../../tools/config/build-rope-entries.ts",
    setupFiles: "../../tools/config/scratch-profile.ts",
  },
});
