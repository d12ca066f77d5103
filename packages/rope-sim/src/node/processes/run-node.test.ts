import { expect, onTestFinished, test } from "vitest";
import { playMatch } from "../../match/match.js";
import { Deferred } from "../common/deferred.js";
import { isRegion, MEMBERS } from "../common/roles.js";
import { listen } from "../rpc/transport.js";
import { runNode } from "./run-node.js";

/** Only Linux answers on every address of 127.0.0.0/8 without being told to. */
const hostOf = (index) => `127.0.0.${process.platform === "linux" ? index : 1}`;

test("parts on several addresses wait for a late registry, and play its seed", async () => {
  const probe = await listen({ host: hostOf(2), port: 0 }, { token: "", callers: [], serve: () => ({}) });
  await probe.close();
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const shared = () => ({ registry: probe.address, token: "secret", signal: AbortSignal.any([stop.signal]) });
  const [events, waiting] = [[], new Deferred()];
  const members = MEMBERS.map((role, index) =>
    runNode(role, {
      ...shared(),
      host: isRegion(role) ? hostOf(3 + index) : undefined,
      coach: role === "coach-1" ? "random" : "thrifty",
      onEvent: (event) => events.push(event),
      onStatus: (status) => status.kind === "waiting" && waiting.resolve(status.missing),
    }),
  );
  expect(await waiting.promise).toEqual(["registry"]);
  const setup = { seed: 9, settings: { games: 2 } };
  await Promise.all([...members, runNode("registry", { ...shared(), ...setup })]);
  const local = await playMatch({ ...setup, coaches: ["random", "thrifty"] });
  expect(events.at(-1).snapshot).toEqual(local.events.at(-1).snapshot);
});

test("bad options are refused with the cause", async () => {
  const registry = "127.0.0.1:0";
  await expect(runNode("umpire", { registry })).rejects.toMatchObject({ code: "unknown-role" });
  await expect(runNode("referee", { registry })).rejects.toThrow("port cannot be 0");
  await expect(runNode("registry", { registry, seed: -1 })).rejects.toMatchObject({ code: "bad-seed" });
  await expect(runNode("registry", { registry, host: "0.0.0.0" })).rejects.toThrow("needs a shared token");
});
