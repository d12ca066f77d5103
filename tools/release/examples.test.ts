import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import bot from "../../examples/agar-bot.mjs";
import { ARCADE, serve } from "./testing/server.js";
import { ROOT, run } from "./testing/user.js";

const EXAMPLES = join(ROOT, "examples");
const node = (...args) => run(EXAMPLES, process.execPath, ...args);

test("each example says how to run it, and is in the README", () => {
  const files = readdirSync(EXAMPLES).filter((file) => file.endsWith(".mjs"));
  expect(files).toHaveLength(8);
  for (const file of files) {
    expect(readFileSync(join(EXAMPLES, file), "utf8").split("\n\n")[0]).toMatch(
      RegExp(`^// +(node|arcade) .*${file}`, "m"),
    );
    expect(readFileSync(join(EXAMPLES, "README.md"), "utf8")).toContain(`examples/${file}`);
  }
});

test("the agar bot more than triples its size in a minute of grazing", async () => {
  const args = "agar simulate --bot agar-bot.mjs --bots 0 --ffa --seconds 60 --seed 1 --json";
  expect(JSON.parse(await node(ARCADE, ...args.split(" "))).scores[0]).toBeGreaterThan(150);
});

test("the agar bot chases a near cell that is smaller, and runs from one that is larger", () => {
  const me = { owner: 1, team: 0, x: 100, y: 100, size: 100 };
  const settings = { preyShare: 0.98, overhang: 0.3 };
  const view = { camera: me, player: { id: 1, team: 0 }, food: [], spikes: [], boardSize: 500, settings };
  const dxBeside = (size) => bot({ ...view, cells: [me, { owner: 2, team: 1, x: 80, y: 100, size }] }).dx;
  expect([dxBeside(50), dxBeside(200)]).toEqual([-20, 20]);
});

test("the rope coach wins most matches against the strongest three", async () => {
  const args = "rope tournament --coaches rope-coach.mjs,strongest --matches 40 --seed 1 --json";
  const { pairs } = JSON.parse(await node(ARCADE, ...args.split(" ")));
  expect(pairs[0].a).toBe("rope-coach.mjs");
  expect(pairs[0].wins).toBeGreaterThan(20);
});

test.for([
  ["a generated circuit", null],
  [
    "a file, with the car just before the line",
    `${"#".repeat(14)}\n#     a>     #\n#  ########  #\n#            #\n${"#".repeat(14)}\n`,
  ],
])("the racetrack strategy finishes in at most half again the fewest moves on %s", async ([, track]) => {
  const file = join(mkdtempSync(join(tmpdir(), "arcade-")), "track.txt");
  onTestFinished(() => rmSync(dirname(file), { recursive: true }));
  writeFileSync(file, track ?? "");
  const output = await node("racetrack-strategy.mjs", ...(track ? [file] : []));
  const [, moves, fewest] = /Finished in (\d+) moves\.\nThe fewest possible: (\d+)\./.exec(output).map(Number);
  expect(moves).toBeGreaterThanOrEqual(fewest);
  expect(moves).toBeLessThanOrEqual(fewest * 1.5);
});

test("Q-learning comes close to the optimum", async () => {
  const output = await node("racetrack-q-learning.mjs");
  const optimum = Number(/optimum, ([\d.]+)/.exec(output)[1]);
  const costs = [...output.matchAll(/^ +\d+ +([\d.]+) #/gm)].map(([, cost]) => Number(cost));
  expect(costs[0]).toBeGreaterThan(optimum * 1.1);
  expect(Math.min(...costs) / optimum).toBeCloseTo(1, 1);
});

test("the agar logger tells who ate whom, in order, and then the result", async () => {
  const events = (await node("agar-logger.mjs"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { seconds, player, by } = events.find(({ type }) => type === "death");
  expect([player, by]).toEqual([expect.any(String), expect.any(String)]);
  expect(events).toContainEqual({ seconds, type: "eat", player: by, prey: player, size: expect.any(Number) });
  expect(events).toEqual(events.toSorted((a, b) => a.seconds - b.seconds));
  expect(events.at(-1)).toMatchObject({ seconds: 120, type: "end" });
});

test.for(["a link", "quick play"])("the network client enters a room by %s, chats, grows and leaves", async (way) => {
  const url = await serve();
  const { Client, roomLink } = createRequire(join(EXAMPLES, "package.json"))("@arcade/protocol");
  const host = new Client({ url, name: "Ada" });
  onTestFinished(() => host.close());
  // With two seats the only opponent is the host, who stands still.
  const { room } = await host.create({ game: "agar", seats: 2, seconds: 8 });
  const link = roomLink(url, room.code);

  const output = await node("network-client.mjs", way === "a link" ? link : url);
  expect(output).toContain(`Watch at ${link}\n`);
  expect(host.state.chat).toContainEqual({ from: "Example", number: 2, text: "Good luck, all!" });
  expect(Number(/Place \d of 2, with size (\d+)\./.exec(output)[1])).toBeGreaterThan(50);
});

test("the network client says why it cannot join, and fails", async () => {
  await expect(node("network-client.mjs", `${await serve()}/r/NOSUCH`)).rejects.toThrow(
    /ended with 1\n.*no such room/s,
  );
});
