import { GAMES } from "@arcade/protocol/internal";
import { parseClientMessage } from "@arcade/protocol/server";
import { expect, test } from "vitest";
import { checkRoomRequest, listRoomFields, makeRoomRequest } from "./room-form.js";

const create = (request) => parseClientMessage(JSON.stringify({ type: "create", ...request }));

test.each(GAMES)("the form for %s starts at a server's defaults, and a server takes its every choice", (game) => {
  const fields = listRoomFields(game);
  const initial = fields.map((field) => field.initial);
  expect(create(makeRoomRequest(game, initial))).toEqual(create({ game }));
  for (const [index, { choices }] of fields.entries()) {
    const requests = choices.map(({ value }) => create(makeRoomRequest(game, initial.with(index, value))));
    expect(requests.filter(({ ok }) => !ok)).toEqual([]);
    expect(new Set(requests.map((request) => JSON.stringify(request))).size).toBe(choices.length);
  }
});

test("more teams than seats are refused, but not in free-for-all", () => {
  expect(checkRoomRequest({ game: "agar", seats: 2, teams: 8 })).toContain("8 teams do not fit in 2 seats");
  expect(checkRoomRequest({ game: "agar", seats: 2, teams: 2 })).toBeNull();
  expect(checkRoomRequest({ game: "agar", seats: 1, freeForAll: true })).toBeNull();
});
