import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests read the other packages' sources, so that none needs a build first.
  ssr: { resolve: { conditions: ["@arcade/source"] } },
  // Only a guard against a hang: no test measures time.
  test: { include: ["**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
