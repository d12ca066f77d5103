import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.json" with { type: "json" };

const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}));

export default defineConfig({
  // Tests read the other packages' sources, so that none needs a build first.
  resolve: { alias },
  test: {
    include: ["**/*.test.ts"],
    // Files share a process and its modules, which would cost more to load than to test. So spy; `vi.mock` comes too late.
    isolate: false,
    restoreMocks: true,
    // Only a guard against a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
