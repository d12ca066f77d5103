import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { hostAgar } from "../games/agar/agar-room.js";
import { REAL_TIME } from "../time/clock.js";
import { Person } from "./person.js";
import { Room } from "./room.js";
import { ROOM_SETTINGS } from "./settings.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("an empty private agar room has no match and no tick for half an hour, and starts afresh for a newcomer", () => {
  const replay = { append: vi.fn(), close: vi.fn() };
  const record = vi.fn(() => replay);
  const services = {
    settings: v.parse(v.object(ROOM_SETTINGS), {}),
    clock: REAL_TIME,
    emit: vi.fn(),
    changed() {},
    closed: vi.fn(),
  };
  const options = { game: "agar", private: true, seats: 2, teams: 2, freeForAll: false, seconds: 60 };
  const ada = Object.assign(new Person("Ada"), { connection: { open: true, ready: true, write() {} } });
  const room = new Room("abc", options, hostAgar({ record }), ada, services);
  for (const matches of [1, 2]) {
    room.admit(ada, false);
    vi.advanceTimersByTime(100);
    room.remove(ada);
    services.emit.mockClear();
    vi.advanceTimersByTime(1_799_000);
    expect(services.emit).not.toHaveBeenCalled();
    expect([record.mock.calls.length, replay.close.mock.calls.length]).toEqual([matches, matches]);
  }
  vi.advanceTimersByTime(1000);
  expect(services.closed).toHaveBeenCalledWith("abc");
});
