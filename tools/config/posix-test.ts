import { test } from "vitest";

const isWindows = process.platform === "win32";
if (isWindows) process.stderr.write("\n!!! SKIPPED: tests that need POSIX signals, links or a shell. !!!\n\n");

/** A test that needs POSIX signals, links or a shell, which Windows lacks. */
export const posixTest = test.skipIf(isWindows);
