import { Match, type View } from "@arcade/agar-engine";
import { ViewDecoder } from "@arcade/protocol/internal";
import { afterEach, expect, test, vi } from "vitest";
import { Person } from "../../room/person.js";
import { openLoopback } from "../../testing.js";
import { PausableClock, REAL_TIME } from "../../time/clock.js";
import { hostAgar } from "./agar-room.js";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const names = ({ leaderboard }: View) => leaderboard.map(({ name }) => name).sort();
const ids = (things: readonly { id: number }[]) => things.map(({ id }) => id).sort();

/** Ann and Bob play in a room of three seats, and Eve watches. */
async function trio(settings = {}, seconds = 300) {
  const { guest } = openLoopback(settings);
  const [ann, bob, eve] = [await guest("Ann"), await guest("Bob"), await guest("Eve")];
  const { room } = await ann.enter({ type: "create", game: "agar", seats: 3, seconds });
  await bob.enter({ type: "join", room: room.code });
  await eve.enter({ type: "join", room: room.code, watch: true });
  return { guest, ann, bob, eve };
}

/** Makes each tick of a room run many of the match's, and returns the matches that have run. */
function fastForward(ticks: number) {
  const { step } = Match.prototype;
  const matches = new Set<Match>();
  vi.spyOn(Match.prototype, "step").mockImplementation(function (this: Match) {
    matches.add(this);
    return Array.from({ length: ticks }, () => step.call(this)).flat();
  });
  return matches;
}

test("two players in one match who steer to the middle see each other's cells", async () => {
  fastForward(8);
  const { guest } = openLoopback();
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const { room } = await ann.enter({ type: "create", game: "agar", seats: 2 });
  await bob.enter({ type: "join", room: room.code });
  const meet = (player: typeof ann, other: string) =>
    player.next("view", ({ camera, boardSize, cells }) => {
      player.send({ type: "act", dx: boardSize / 2 - camera.x, dy: boardSize / 2 - camera.y });
      return cells.some(({ name }) => name === other);
    });
  const views = await Promise.all([meet(ann, "Bob"), meet(bob, "Ann")]);
  expect(views.map(({ player, watching }) => [player?.name, watching])).toEqual([
    ["Ann", false],
    ["Bob", false],
  ]);
});

test("each camera takes its own screen's shape, within the cap, and keeps it after a bad aspect", async () => {
  const { ann, bob, eve } = await trio();
  const shape = (aspect: number) => (view: View) => Math.abs(view.camera.width / view.camera.height - aspect) < 0.01;
  ann.send({ type: "aspect", aspect: 0.6 });
  eve.send({ type: "aspect", aspect: 1e-300 });
  await Promise.all([ann.next("view", shape(0.6)), eve.next("view", shape(0.5))]);
  for (const aspect of [0, -1, Infinity]) {
    ann.send({ type: "aspect", aspect });
    expect(await ann.next("refused")).toMatchObject({ code: "bad-message" });
  }
  expect(await ann.next("view")).toSatisfy(shape(0.6));
  expect(await bob.next("view")).toSatisfy(shape(2));
});

test("twenty views are sent for each second of play", async () => {
  const { eve } = await trio();
  await eve.next("view");
  const first = await eve.next("view");
  let last = first;
  for (let count = 0; count < 10; count++) last = await eve.next("view");
  expect(Math.abs((last.tick - first.tick) * first.settings.tickMs - 500)).toBeLessThan(first.settings.tickMs);
});

test("a watcher follows the leader, then any player, and cannot play", async () => {
  const { bob, eve } = await trio();
  const view = await eve.next("view");
  expect([view.watching, view.player?.id]).toEqual([true, view.leaderboard[0].id]);
  const { player } = await bob.next("view");
  eve.send({ type: "follow", target: player?.id ?? null });
  await eve.sync();
  expect((await eve.next("view")).player?.name).toBe("Bob");
  eve.send({ type: "follow", target: 2 ** 50 });
  await eve.sync();
  expect((await eve.next("view")).player).not.toBeNull();
  eve.send({ type: "act", dx: 1, dy: 1 });
  expect((await eve.next("refused")).code).toBe("out-of-turn");
});

test("nothing stays on the board of a player who leaves", async () => {
  const { bob, eve } = await trio();
  eve.send({ type: "follow", target: null });
  await eve.next("view", ({ player, cells }) => player === null && cells.some(({ name }) => name === "Bob"));
  bob.send({ type: "leave" });
  const view = await eve.next("view", (next) => !names(next).includes("Bob"));
  expect(view.cells.map(({ name }) => name)).not.toContain("Bob");
  expect(view.players).toBe(3);
});

test("no eaten cell or pellet stays on a client's screen", async () => {
  const matches = fastForward(50);
  const { guest } = openLoopback({ viewsPerSecond: 60 });
  const [ann, eve] = [await guest("Ann"), await guest("Eve")];
  const { room } = await ann.enter({ type: "create", game: "agar", seats: 20, freeForAll: true, seconds: 40 });
  await eve.enter({ type: "join", room: room.code, watch: true });
  eve.send({ type: "follow", target: null });
  const first = await eve.next("view", ({ player }) => player === null);
  const last = await eve.next("view", ({ result }) => result !== null);
  const truth = [...matches][0].watch(null);
  expect(ids(truth.cells)).not.toEqual(expect.arrayContaining(ids(first.cells)));
  expect(ids(last.cells)).toEqual(ids(truth.cells));
  expect(last.food).toHaveLength(truth.food.length);
}, 20_000);

test("the result shows, and then a new round begins with the same people and the same one followed", async () => {
  const { ann, bob, eve } = await trio({ resultSeconds: 0.1 }, 1);
  eve.send({ type: "follow", target: (await bob.next("view")).player?.id ?? null });
  await ann.next("view", ({ result }) => result !== null);
  expect((await ann.next("intermission")).secondsLeft).toBe(0.1);
  await ann.next("round");
  const view = await ann.next("view");
  expect([view.tick, view.result, view.player?.name]).toEqual([0, null, "Ann"]);
  expect(names(view)).toEqual(expect.arrayContaining(["Ann", "Bob"]));
  await eve.next("intermission");
  await eve.next("round");
  expect((await eve.next("view")).player?.name).toBe("Bob");
});

test("a person who is behind is sent no views, and the next one mends their picture", () => {
  vi.useFakeTimers();
  const matches = fastForward(10);
  const clock = new PausableClock(REAL_TIME);
  const host = { settings: { viewsPerSecond: 20 }, clock, broadcast: vi.fn(), fail: vi.fn(), ticked: vi.fn() };
  const room = hostAgar().open(
    { game: "agar", private: false, seats: 10, teams: 2, freeForAll: false, seconds: 300 },
    host,
  );
  const frames: Uint8Array[] = [];
  const member = new Person("Eve");
  member.connection = { open: true, ready: true, write: (data) => typeof data === "string" || frames.push(data) };
  room.admit(member, true);
  room.receive(member, { type: "follow", target: null });
  room.greet(member);
  member.connection.ready = false;
  vi.advanceTimersByTime(1600);
  expect(frames).toHaveLength(1);
  expect(host.ticked).toHaveBeenCalledTimes(100);
  member.connection.ready = true;
  while (frames.length === 1) vi.advanceTimersToNextTimer();
  clock.pause();
  const [match] = matches;
  const decoder = new ViewDecoder(match.settings);
  const [, view] = frames.map((frame) => decoder.decode(frame));
  expect(ids(view.cells)).toEqual(ids(match.watch(null).cells));
  expect([host.fail.mock.calls, vi.getTimerCount()]).toEqual([[], 0]);
});

test("people who play together take every seat of the room, on a team that grows", async () => {
  const { guest } = openLoopback();
  const [ann, bob, eve] = [await guest("Ann"), await guest("Bob"), await guest("Eve")];
  ann.send({ type: "create", game: "agar", freeForAll: true, together: true });
  expect((await ann.next("refused")).code).toBe("bad-settings");
  const { room } = await ann.enter({ type: "create", game: "agar", seats: 2, together: true, mode: "comeback" });
  await bob.enter({ type: "join", room: room.code });
  expect(await eve.enter({ type: "join", room: room.code })).toMatchObject({ role: "watcher", room: { seats: 2 } });
  bob.send({ type: "story" });
  const [plain, told] = [await ann.next("view"), await bob.next("view", ({ story }) => story !== undefined)];
  expect(told.story.teammates.map(({ id }) => id)).toEqual([plain.player.id]);
  expect([plain.story, plain.settings.leadMelt > 0]).toEqual([undefined, true]);
});
