// Gives each test, and each program that it starts, an empty profile in the place of the developer's own.
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach } from "vitest";

const homes = join(tmpdir(), `arcade-profiles-${randomUUID()}`);

function changeHome(): void {
  process.env.ARCADE_HOME = join(homes, randomUUID());
}

changeHome();
afterEach(changeHome);
afterAll(() => rmSync(homes, { recursive: true, force: true }));
