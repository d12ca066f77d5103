import * as v from "valibot";
import { expect, onTestFinished, test } from "vitest";
import { COACHES } from "../../coaches/coaches.js";
import { parseSetup } from "../../game/rules.js";
import { playMatch } from "../../match/match.js";
import { Deferred } from "../common/deferred.js";
import { MEMBERS } from "../common/roles.js";
import { playMember } from "./member.js";
import { Registry } from "./registry.js";
import { dial } from "./transport.js";

const token = "secret";
const setup = parseSetup(5);

async function openRegistry() {
  const listening = new Deferred();
  const stop = new AbortController();
  const statuses = [];
  const onStatus = (status) => (status.kind === "listening" ? listening.resolve(status) : statuses.push(status));
  const at = { host: "127.0.0.1", port: 0 };
  const ended = new Registry({ at, token, setup, clocks: true, onStatus }).run(stop.signal).catch((error) => error);
  onTestFinished(async () => {
    stop.abort();
    await ended;
  });
  const address = await listening.promise;
  const as = async (from, to = address) => {
    const link = await dial(to, { from, to: "peer", token });
    return (name, argument = null) => link.call(name, argument, v.unknown());
  };
  const join = (role, options = {}) => {
    const defaults = { registry: address, at, token, coach: COACHES.strongest.pick, onEvent() {} };
    return playMember(role, { ...defaults, signal: new AbortController().signal, ...options });
  };
  return { as, join, ended, statuses };
}

test("names are bound, looked up, listed and unbound", async () => {
  const { as, statuses } = await openRegistry();
  const [bench, referee] = [await as("bench"), await as("referee")];
  const address = { host: "127.0.0.3", port: 4000 };
  await expect(bench("bind")).rejects.toThrow("a region binds its address");
  await bench("bind", address);
  await expect(bench("bind", address)).rejects.toThrow("already taken");
  expect(await referee("lookup", "bench")).toEqual(address);
  expect(await referee("list")).toEqual(["bench"]);
  expect(statuses.at(-1).missing).toEqual(MEMBERS.filter((name) => name !== "bench"));
  await bench("unbind");
  await expect(referee("lookup", "bench")).rejects.toThrow("no remote object is bound");
  expect(await referee("list")).toEqual([]);
});

test("a part that leaves before the match frees its role, and the others wait on", async () => {
  const { join, ended } = await openRegistry();
  const [bound, freed, leave] = [new Deferred(), new Deferred(), new AbortController()];
  const early = join("referee", { signal: leave.signal, onStatus: () => bound.resolve() });
  await bound.promise;
  await expect(join("referee")).rejects.toMatchObject({ code: "refused" });
  const onStatus = ({ missing }) => (missing?.includes("referee") ? freed.resolve() : leave.abort(new Error("bye")));
  const others = MEMBERS.filter((role) => role !== "referee").map((role) => join(role, { onStatus }));
  await expect(early).rejects.toThrow("bye");
  await freed.promise;
  await Promise.all([...others, join("referee")]);
  expect(await ended).toBeUndefined();
});

test("bad requests to a region in mid-match get error replies and change nothing", async () => {
  const { as, join } = await openRegistry();
  const [events, refusals, repository] = [[], [], new Deferred()];
  const clock = Array(13).fill(0);
  async function coach(view) {
    if (view.game === 2 && view.trial === 1) {
      const call = await as("referee", await repository.promise);
      const report = { method: "report", args: [{ action: "declareMatchWinner" }] };
      const boasting = { ...report, clock: Array(13).fill(2 ** 28) };
      for (const request of [7, report, { ...report, clock }, boasting, { method: "report", args: [{}], clock }]) {
        refusals.push(await call("invoke", request).catch(({ code }) => code));
      }
    }
    return COACHES.strongest.pick(view);
  }
  const onStatus = (status) => status.kind === "listening" && repository.resolve(status);
  const options = { repository: { onStatus, onEvent: (event) => events.push(event) }, "coach-1": { coach } };
  await Promise.all(MEMBERS.map((role) => join(role, options[role])));
  expect(refusals).toEqual(Array(5).fill("bad-request"));
  expect(events.at(-1).snapshot.games).toEqual((await playMatch(setup)).games);
  expect(events.at(-1).clock.every((count) => count > 0 && count < 1000)).toBe(true);
});

test("when a part fails in mid-match, every part names it", async () => {
  const { join, ended } = await openRegistry();
  const stop = new AbortController();
  const onEvent = ({ number }) => number === 40 && stop.abort(new Error("unplugged"));
  const options = { repository: { onEvent }, playground: { signal: stop.signal } };
  const errors = await Promise.all([
    ended,
    ...MEMBERS.map((role) => join(role, options[role]).catch((error) => error)),
  ]);
  expect(errors.filter(({ message }) => message.startsWith("playground was lost"))).toHaveLength(17);
});
