import { setImmediate as nextTurn } from "node:timers/promises";
import { ProfileKeeper } from "@arcade/play/profile";
import { Attempt, RaceSession, SearchService } from "@arcade/play/race";
import { parseTrack, Race } from "@arcade/racetrack";
import { expect, test } from "vitest";
import { PlainFrontend } from "./plain.js";

test("a profile that cannot be written is named before the medal", async () => {
  const said = [];
  const update = () => nextTurn().then(() => Promise.reject(new Error("the disk is full")));
  const keeper = new ProfileKeeper({ place: "memory", read() {}, update }, () => said.push(keeper.problem));
  const race = new Race(parseTrack("#a     > #"));
  const session = new RaceSession("sprint", race, new Map([["a", { name: "user" }]]), new SearchService());
  const plain = new PlainFrontend({ ask: async () => "6" }, (text) => said.push(text), keeper);
  await plain.run(session, new Attempt(session, { keeper }));
  expect(said.join("\n")).toMatch(/the disk is full.*Perfect!/s);
});
