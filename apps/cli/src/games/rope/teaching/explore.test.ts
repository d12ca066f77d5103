import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, scratchFolder } from "../../../command/testing.js";
import { startArcade } from "../testing.js";

const example = (name) => readFileSync(new URL(`../../../../../../examples/${name}`, import.meta.url), "utf8");

function save(source) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "mine.mjs"), source);
  return cwd;
}

const explore = (source, ...flags) => arcade(["rope", "explore", "mine.mjs", ...flags], { cwd: save(source) });
const failureOf = (source, ...flags) => JSON.parse(explore(source, "--json", ...flags).stdout).failure;

test("the example's monitors fail in any folder, the token replays, and the cure passes", () => {
  const shop = example("rope-monitors.mjs").replace("shelf.state.items++;", '$& console.log("put");');
  const failure = failureOf(shop, "--seed", "1");
  expect(failure.message).toMatch(/^took from an empty shelf \(mine.mjs:\d+\)$/);
  expect(failure.trace.map(({ text }) => text)).toContain("prints: put");
  expect(failureOf(shop, "--replay", failure.token)).toEqual(failure);
  expect(failureOf(shop.replace("if (shelf", "while (shelf"), "--seed", "1")).toBeNull();
});

test("the example's region plays the real match, and is judged", () => {
  const site = example("rope-region.mjs");
  expect(failureOf(site, "--seed", "1", "--schedules", "50")).toBeNull();
  expect(failureOf(site.replace("ready < 2", "ready < 1"), "--seed", "1").message).toContain("teams are not ready");
  expect(failureOf(site.replace('"informReferee", team', '"informReferee"')).message).toContain(
    "report { action, team }",
  );
});

test("a task that spins is named", () => {
  const failure = failureOf("export default () => ({ tasks: { async calm() {}, async busy() { for (;;); } } });");
  expect(failure).toMatchObject({ kind: "livelock", message: expect.stringMatching(/^busy kept its turn/) });
});

test("a spin late in a batch is counted as any other failure there is", () => {
  const search = (fault) => {
    const source = `export default ({ seed }) => ({ tasks: { async rare() { if (seed % 600 === 0) ${fault}; } } });`;
    return JSON.parse(explore(source, "--json", "--seed", "2").stdout);
  };
  const thrown = search("throw new Error()");
  expect(thrown.schedules).toBeGreaterThan(250);
  expect(search("for (;;)")).toMatchObject({
    schedules: thrown.schedules,
    failure: { kind: "livelock", token: thrown.failure.token },
  });
});

test("Ctrl-C ends a search whose task spins", async () => {
  const source = `import { writeSync } from "node:fs";
    export default () => ({ tasks: { async busy() { writeSync(2, "spinning"); for (;;); } } });`;
  const running = startArcade(["rope", "explore", "mine.mjs"], save(source));
  await running.says(/spinning/);
  process.kill(running.pid, "SIGINT");
  expect((await running.ended).output).toBe("spinning");
});

test.each([
  ["\nlet = = 1;", "mine.mjs:2: "],
  ["export const bank = () => ({});", "as bench, playground or site"],
  ["export default () => ({ tasks: {} });", "must return { tasks }"],
  ["export default () => ({ tasks: { quit: () => process.exit(0) } });", "quit ended the process"],
])("%j is refused with its cause", (source, cause) => {
  expect(explore(source)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("--no-cure keeps the explanation back, in the replay too", () => {
  const { stdout, stderr } = arcade(["rope", "explore", "--bug", "notify-one", "--no-cure", "--seed", "1"]);
  expect(stdout).toContain("Deadlock");
  expect(stdout).not.toMatch(/The bug|right:/);
  expect(stderr).toContain("--bug notify-one --no-cure --replay");
});

test("a module's ending may be in capitals", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "MINE.MJS"), example("rope-monitors.mjs"));
  expect(arcade(["rope", "explore", "MINE.MJS", "--seed", "1"], { cwd }).stdout).toMatch(/empty shelf \(MINE.MJS:\d+/);
});
