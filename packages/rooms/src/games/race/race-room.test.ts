import { encodeShareCode, generateTrack, opponent, parseTrack } from "@arcade/racetrack";
import { describe, expect, it } from "vitest";
import { openLoopback } from "../../testing.js";
import { startRace } from "./searcher.js";

const SPRINT = encodeShareCode({
  track: parseTrack("##############\n#x         > #\n#          > #\n#y         > #\n##############"),
});
const QUICK = { racePace: 10_000, turnSeconds: 3600, startSeconds: 3600 };

/** The race as a guest has heard it. */
function replay({ heard }) {
  const start = heard.findLastIndex(({ type }) => type === "race-start");
  const race = startRace(parseTrack(heard[start].track));
  for (const { moves = [] } of heard.slice(start)) for (const move of moves) race.play(move);
  return race;
}

const findCar = ({ heard }) => heard.findLast(({ type }) => type === "race-seat").car;
const nextTurn = (guest) =>
  guest.next("race-status", ({ due, phase }) => phase === "over" || due?.car === findCar(guest));

/** Says ready, and drives until the race is over. */
async function race(guest, strategy) {
  guest.send({ type: "ready", ready: true });
  await guest.next("race-status", ({ phase }) => phase === "racing");
  for (let status = guest.heard.findLast(({ phase }) => phase), done = -1; ; status = await nextTurn(guest)) {
    if (status.phase === "over") return status;
    const seen = replay(guest);
    if (status.due?.car !== findCar(guest) || status.due.turn !== seen.turns.length || status.due.turn === done)
      continue;
    done = status.due.turn;
    guest.send({ type: "drive", turn: done, move: strategy(seen).move });
  }
}

async function openRoom(options, settings, ...names) {
  const { guest } = openLoopback({ ...QUICK, ...settings });
  const guests = await Promise.all(names.map(guest));
  const { room } = await guests[0].enter({ type: "create", game: "race", ...options });
  for (const other of guests.slice(1)) await other.enter({ type: "join", room: room.code });
  return { room, guests, guest };
}

describe("a race room", () => {
  it("needs nothing but the game, and the computer's cars all get home", async () => {
    const { room, guests } = await openRoom({}, {}, "Ann");
    expect(room).toMatchObject({ track: "generated", seats: 4, rivals: "easy" });
    const { drivers } = await race(guests[0], opponent("perfect"));
    expect(drivers[0]).toMatchObject({ name: "Ann", kind: "person", place: 1 });
    expect(drivers.map(({ place }) => place).sort()).toEqual([1, 2, 3, 4]);
  });

  it("goes on for the places, scores against the best, and rotates the grid for the rematch", async () => {
    const { room, guests } = await openRoom({ track: SPRINT, rivals: "none" }, {}, "Ann", "Bob");
    const [ann, bob] = guests;
    expect(room.track).toBe("custom");
    const [first] = await Promise.all([race(ann, opponent("easy")), race(bob, opponent("perfect"))]);
    expect(first.drivers).toEqual([
      { name: "Ann", kind: "person", place: 2, best: 4 },
      { name: "Bob", kind: "person", place: 1, best: 4 },
    ]);
    expect(first.waitingFor).toEqual(["Ann", "Bob"]);
    const [second] = await Promise.all([race(ann, () => ({ move: "DOWN" })), race(bob, opponent("easy"))]);
    expect(second.drivers.map(({ name, place }) => [name, place])).toEqual([
      ["Bob", 1],
      ["Ann", null],
    ]);
  });

  it("makes three safe moves for somebody who is away, then stands in until they are back", async () => {
    const { guests } = await openRoom({ track: "oval", seats: 1 }, { turnSeconds: 0.001, racePace: 10 }, "Ann");
    const [ann] = guests;
    ann.send({ type: "ready", ready: true });
    await ann.next("race-status", ({ drivers }) => drivers[0].kind === "stand-in");
    expect(
      replay(ann)
        .turns.slice(0, 3)
        .map(({ move }) => move),
    ).toEqual(["NONE", "NONE", "NONE"]);
    expect(ann.heard.filter(({ type }) => type === "chat").map(({ text }) => text.slice(0, 12))).toEqual([
      "Time ran out",
      "Time ran out",
      "The computer",
    ]);
    await ann.next("race-moves", ({ moves }) => moves[0] !== "NONE");
    ann.send({ type: "ready", ready: true });
    await ann.next("race-status", ({ drivers, due }) => drivers[0].kind === "person" && due !== null);
    expect((await ann.next("race-status", ({ phase }) => phase === "over")).drivers[0].place).toBe(1);
  });

  it("starts without somebody who is not ready, hands cars to latecomers and back, and refuses moves out of turn", async () => {
    const { room, guests, guest } = await openRoom({ track: SPRINT, seats: 3 }, { startSeconds: 0.001 }, "Ann", "Bob");
    const [ann, bob] = guests;
    ann.send({ type: "ready", ready: true });
    await bob.next("race-status", ({ phase }) => phase === "racing");
    bob.send({ type: "drive", turn: 0, move: "UP" });
    expect((await bob.next("refused")).code).toBe("not-your-turn");
    ann.send({ type: "drive", turn: 0, move: "RIGHT" });
    const [cy, dee] = await Promise.all([guest("Cy"), guest("Dee")]);
    await cy.enter({ type: "join", room: room.code });
    expect((await cy.next("race-seat")).car).toBe(2);
    expect((await dee.enter({ type: "join", room: room.code })).role).toBe("watcher");
    expect((await dee.next("race-moves")).moves).toEqual(["RIGHT"]);
    dee.send({ type: "drive", turn: 1, move: "UP" });
    expect((await dee.next("refused")).message).toContain("watching");
    bob.send({ type: "leave" });
    const { drivers } = await dee.next("race-status", ({ due }) => due?.car === 2);
    expect(drivers.map(({ name }) => name)).toEqual(["Ann", "easy", "Cy"]);
  });

  it("finds cells for nine cars on a track that was drawn with two", async () => {
    const { guests } = await openRoom({ track: "first-lesson", seats: 9, rivals: "perfect" }, {}, "Ann");
    const { drivers } = await race(guests[0], opponent("normal"));
    expect(drivers.map(({ place }) => place).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  it.each([
    ["monza", /no track "monza".*oval/],
    [SPRINT.slice(0, -1), /damaged/],
    [encodeShareCode({ track: parseTrack("#a # >#") }), /No car can finish/],
    [encodeShareCode({ track: generateTrack({ seed: 1, width: 201, height: 100 }) }), /too large.*200 x 100/],
    [encodeShareCode({ track: generateTrack({ seed: 1, width: 400, height: 200 }) }), /too large.*200 x 100/],
  ])("is refused for a track that it cannot race (%#)", async (track, sentence) => {
    const ann = await openLoopback().guest("Ann");
    ann.send({ type: "create", game: "race", track });
    expect(await ann.next("refused")).toMatchObject({ code: "bad-settings", message: expect.stringMatching(sentence) });
  });
});
