import { basename, dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { findProgram } from "../../../../tools/config/find-program.js";

test("a program is found under any of its names", () => {
  const env = { PATH: dirname(process.execPath) };
  expect(findProgram(["no-such-program", basename(process.execPath)], "Tests", env)).toBe(process.execPath);
});

test("a missing program is a loud skip, but a failure under CI", () => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  expect(findProgram(["a", "b"], "Tests", {})).toBeUndefined();
  expect(write).toHaveBeenCalledWith(expect.stringContaining("SKIPPED: Tests need a or b"));
  write.mockRestore();
  expect(() => findProgram(["a"], "Tests", { CI: "true" })).toThrow("CI may not skip them");
});
