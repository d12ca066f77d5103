import { Session } from "node:inspector/promises";
import { expect, onTestFinished, test } from "vitest";
import { AgarEnvironment } from "../environment/environment.js";
import { Random } from "../math/random.js";
import { Match } from "./match.js";

const LIVELY = { seconds: 20, boardSize: 250, pellets: 100, spikes: 5, startSize: 450, respawnSeconds: 1 };

/** Does what people do, by the seed alone, and returns all that could be seen of it. */
function play(match, seats, seed, ticks) {
  const random = new Random(seed);
  const seen = [];
  for (let tick = 0; tick < ticks; tick++) {
    if (random.next() < 0.01 && seats.length < 4) seats.push(match.join("Late"));
    if (random.next() < 0.005 && seats.length > 1) match.leave(seats.shift());
    if (random.next() < 0.1) {
      const [dx, dy] = [random.between(-90, 90), random.between(-90, 90)];
      match.act(seats[0], { dx, dy, split: random.next() < 0.1, throw: random.next() < 0.1 });
    }
    seen.push(match.step());
    if (tick % 50 === 0) seen.push(match.hash(), match.view(seats[0], { story: true }));
  }
  return JSON.stringify([seen, match.hash(), match.standings().map(({ id }) => match.figures(id))]);
}

test.each(["classic", "comeback"])("in %s, a copy made at any tick plays on as its original, and apart", (mode) => {
  for (let seed = 1; seed <= 6; seed++) {
    const options = { ...LIVELY, seed, mode, freeForAll: seed % 2 === 0, level: ["easy", "normal", "hard"][seed % 3] };
    const [original, neverCopied] = [0, 1].map(() => {
      const match = new Match(options);
      const seats = [match.join("Ada")];
      play(match, seats, seed, Math.floor(new Random(seed).between(0, 1400)));
      match.act(seats[0], { dx: 5, dy: 5, split: true });
      return { match, seats };
    });
    const [copy, stray] = [original.match.clone().clone(), original.match.clone()];
    play(stray, [...original.seats], seed + 200, 200);
    const playOn = (match, [...seats]) => {
      const round = play(match, seats, seed + 100, 600);
      match.nextRound();
      return round + play(match, seats, seed, 20);
    };
    const expected = playOn(neverCopied.match, neverCopied.seats);
    expect(playOn(original.match, original.seats) === expected, `the original of seed ${seed}`).toBe(true);
    expect(playOn(copy, original.seats) === expected, `the copy of seed ${seed}`).toBe(true);
  }
});

test("a copy writes nothing into its original's recording", () => {
  let pieces = 0;
  const match = new Match({ seconds: 2, record: () => ({ append: () => pieces++, close: () => pieces++ }) });
  const [copy, before] = [match.clone(), pieces];
  while (!copy.result) copy.step();
  copy.nextRound();
  expect(pieces).toBe(before);
});

/** Fields that a copy starts afresh, because they are rebuilt or filled before they are read. */
const REBUILT =
  `State.grid State.clearings State.events State.pairs State.exploding State.grazers State.scratch State.box
  State.sorter State.readyCells State.kin Round.sights World.#scoreboard Chronicle.board`.split(/\s+/);
/** Fields that a copy may share, because what they hold is replaced and never changed. So may anything frozen. */
const SHARED =
  `Mind.temperament Mind.sighting Mind.heading Mind.stroll Career.kills Chronicle.notableKills Chronicle.samples
  LeadWatch.lead Match.#seating Round.seating AgarEnvironment.#history`.split(/\s+/);

/** Returns a way to list an object's fields. Only a debugger sees those with a `#`. */
function openDebugger() {
  const session = new Session();
  session.connect();
  onTestFinished(() => session.disconnect());
  return async (object) => {
    if (object instanceof Map || object instanceof Set) return Object.entries([...object]);
    globalThis.probe = { object, fields: Object.entries(object) };
    const { result } = await session.post("Runtime.evaluate", { expression: "probe.object" });
    const found = await session.post("Runtime.getProperties", { objectId: result.objectId, ownProperties: true });
    for (const { name, value } of found.privateProperties ?? []) {
      if (!value) continue;
      const functionDeclaration = "(name, value) => probe.fields.push([name, value])";
      const call = { objectId: result.objectId, functionDeclaration, arguments: [{ value: name }, value] };
      await session.post("Runtime.callFunctionOn", call);
    }
    return globalThis.probe.fields;
  };
}

test("every field, however new, is copied, or is named above", async () => {
  const listFields = openDebugger();
  const met = new Set();
  async function compare(original, copy, path) {
    if (Object(original) !== original || (original === copy && Object.isFrozen(original))) {
      return expect(copy, `${path} is forgotten`).toBe(original);
    }
    expect(copy === original, `${path} is shared`).toBe(false);
    if (ArrayBuffer.isView(original)) {
      expect(copy.buffer === original.buffer, `${path} is shared`).toBe(false);
      return expect(copy, `${path} is forgotten`).toEqual(original);
    }
    expect(String(original[Symbol.toStringTag] ?? typeof original), `${path} is opaque`).toMatch(/^(object|Map|Set)$/);
    const [fields, copied] = [new Map(await listFields(original)), new Map(await listFields(copy))];
    expect([...copied.keys()], `${path} is forgotten`).toEqual([...fields.keys()]);
    for (const [name, value] of fields) {
      const field = `${original.constructor.name.replace(/^_/, "")}.${name}`;
      met.add(field);
      if (SHARED.includes(field)) expect(copied.get(name) === value, `${field} is forgotten`).toBe(true);
      else if (!REBUILT.includes(field)) await compare(value, copied.get(name), `${path}.${name}`);
    }
  }
  const environment = new AgarEnvironment({ ...LIVELY, seats: 5, freeForAll: true, views: true });
  environment.reset(3);
  for (const steps of [100, 25]) {
    for (let step = 0; step < steps; step++) environment.step({ dx: 30, dy: step - 50, split: step % 9 === 0 });
    await compare(environment, environment.clone(), "environment");
  }
  expect([...REBUILT, ...SHARED].filter((field) => !met.has(field))).toEqual([]);
});
