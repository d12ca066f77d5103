import { defineConfig } from "vitest/config";

/** Only a guard against a hang: an install from a cold cache may take minutes. */
const TIMEOUT_MS = 600_000;

// No aliases here: these tests see what was packed, never the sources.
export default defineConfig({
  test: {
    include: ["*.test.ts"],
    setupFiles: "../config/scratch-profile.ts",
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
  },
});
