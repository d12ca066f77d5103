import { DEFAULT_SETTINGS } from "@arcade/agar-engine";
import { COACHES, type CoachView, playMatch } from "@arcade/rope-sim";
import { expect, test } from "vitest";
import { damaged, JOINED, ROOM, ROUND, scriptedClient } from "../testing.js";
import type { ServerMessage } from "./server-messages.js";
import { parseServerMessage } from "./server-messages.js";

const views: CoachView[] = [];
const { events } = await playMatch({
  seed: 1,
  coaches: [
    (view, random) => {
      views.push(view);
      return COACHES.strongest.pick(view, random);
    },
    "strongest",
  ],
});
const coach = { name: "Ann", human: true, thinking: true };
const PICK: ServerMessage = { type: "rope-pick", view: views[0], secondsLeft: 20 };
const STATUS: ServerMessage = { type: "rope-status", phase: "playing", coaches: [coach, coach], secondsLeft: null };
const MESSAGES: ServerMessage[] = [
  { type: "welcome", token: "7", name: "李雷", resumed: false },
  { type: "rooms", rooms: [ROOM] },
  JOINED,
  { type: "room", room: ROOM },
  { type: "refused", code: "room-full", message: "Full." },
  { type: "chat", from: null, text: "<b>{red-fg}" },
  { type: "pong", id: 3 },
  ROUND,
  { type: "intermission", secondsLeft: 10 },
  { type: "rope-events", from: 0, events: events.slice(0, 2) },
  PICK,
  STATUS,
  { type: "left", reason: "closed", message: "Closed." },
  { type: "shutdown" },
];
const parse = (message: object) => parseServerMessage(JSON.stringify(message));

test.each(MESSAGES)("a $type message survives the wire", (message) => {
  expect(parse(message)).toEqual(message);
});

test("what a later server may add is passed over", () => {
  expect(parse({ type: "weather" })).toBe("unknown");
  expect(parse({ ...ROUND, rain: 1, settings: { ...DEFAULT_SETTINGS, wind: 3 } })).toEqual(ROUND);
  expect(parse({ type: "rooms", rooms: [{ ...ROOM, game: "chess" }, ROOM] })).toEqual({ type: "rooms", rooms: [ROOM] });
});

test.each(MESSAGES)("a $type message may gain a field, or a setting, at any depth", (message) => {
  const grow = (_: string, value: unknown) => (value?.constructor === Object ? { ...value, wind: 3 } : value);
  expect(parseServerMessage(JSON.stringify(message, grow))).toEqual(message);
});

test("damaged messages never throw, and no escape or override reaches a field that is shown", () => {
  let accepted = 0;
  for (const text of damaged(MESSAGES, 10_000)) {
    const message = parseServerMessage(text);
    if (typeof message === "string") continue;
    accepted++;
    expect(JSON.stringify({ ...message, token: "" })).not.toMatch(/\\u001b|\u202e|\\ud800/);
  }
  expect(accepted).toBeGreaterThan(300);
});

test("a client keeps a rope match's events, and the pick only while it is awaited", async () => {
  const { client, socket } = scriptedClient();
  const joining = client.quick("rope");
  const part = (from: number, to: number) => ({ type: "rope-events", from, events: events.slice(from, to) });
  socket().welcome("t");
  socket().say({ ...JOINED, side: 1 }, part(0, 3), part(3, 5), PICK, STATUS);
  await joining;
  expect([client.state?.ropeEvents, client.state?.pick]).toEqual([
    events.slice(0, 5),
    { view: PICK.view, secondsLeft: 20 },
  ]);
  client.pick(views[0].team.slice(0, 3));
  expect(socket().said.at(-1)).toEqual({ type: "pick", trio: [1, 2, 3] });
  socket().say({ ...STATUS, coaches: [{ ...coach, thinking: false }, coach] }, part(0, 1));
  expect([client.state?.ropeEvents.length, client.state?.pick]).toEqual([1, null]);
  client.close();
});
