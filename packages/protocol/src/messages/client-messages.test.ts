import { expect, test } from "vitest";
import { damaged } from "../testing.js";
import type { ClientMessage } from "./client-messages.js";
import { parseClientMessage } from "./client-messages.js";

const MESSAGES: ClientMessage[] = [
  { type: "hello", version: 1, name: "José", token: "t" },
  { type: "list" },
  {
    type: "create",
    game: "agar",
    private: true,
    seats: 4,
    teams: 3,
    freeForAll: false,
    seconds: 60,
    mode: "comeback",
    level: "hard",
    together: false,
  },
  { type: "create", game: "rope", private: false, coaches: ["thrifty", "human"] },
  { type: "join", room: "abc", watch: true },
  { type: "quick", game: "rope" },
  { type: "leave" },
  { type: "act", dx: -3.5, dy: 2, split: true },
  { type: "follow", target: null },
  { type: "pick", trio: [1, 2, 5] },
  { type: "chat", text: "hi" },
  { type: "ping", id: 0 },
];

test.each(MESSAGES)("a $type message survives the wire", (message) => {
  expect(parseClientMessage(JSON.stringify(message))).toEqual({ ok: true, message });
});

test("a new room's defaults are filled in", () => {
  const message = {
    type: "create",
    game: "agar",
    private: false,
    seats: 10,
    teams: 2,
    freeForAll: false,
    seconds: 300,
    mode: "classic",
    level: "normal",
    together: false,
  };
  expect(parseClientMessage('{"type":"create","game":"agar"}')).toEqual({ ok: true, message });
});

test.each([
  ["[", "bad-message", "must be a JSON object"],
  ['{"type":"constructor"}', "bad-message", 'no message of type "constructor"'],
  ['{"type":"act","dx":1e999,"dy":0}', "bad-message", '"dx"'],
  ['{"type":"ping","id":-1}', "bad-message", '"id"'],
  ['{"type":"hello","version":0}', "version", "update the client"],
  ['{"type":"hello","version":2,"name":{}}', "version", "update the server"],
  [
    '{"type":"create","game":"agar","seats":201}',
    "bad-settings",
    "seats must be a whole number from 1 to 200, not 201",
  ],
  ['{"type":"create","game":"chess"}', "bad-settings", "game must be agar or rope"],
  ['{"type":"create","game":"rope","coaches":["human","toString"]}', "bad-settings", "one of human, strongest"],
])("%s is refused as %s", (text, code, words) => {
  expect(parseClientMessage(text)).toEqual({ ok: false, code, reason: expect.stringContaining(words) });
});

test("a damaged message is refused in a clean sentence, or passes with no absurd number", () => {
  let refused = 0;
  for (const text of damaged(MESSAGES, 10_000)) {
    const parsed = parseClientMessage(text);
    if (parsed.ok) {
      expect(Object.values(parsed.message).filter((value) => typeof value === "number" && value > 2 ** 52)).toEqual([]);
    } else {
      refused++;
      expect(parsed.reason).toMatch(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]{10,200}$/u);
    }
  }
  expect(refused).toBeGreaterThan(5000);
  expect(refused).toBeLessThan(9800);
});

test("a room is not made with a setting that would be ignored", () => {
  expect(parseClientMessage(JSON.stringify({ type: "create", game: "agar", laps: "hard" }))).toEqual({
    ok: false,
    code: "bad-settings",
    reason: 'The room has no setting "laps".',
  });
});
