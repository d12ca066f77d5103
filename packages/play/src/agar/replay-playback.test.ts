import { Match, Replay } from "@arcade/agar-engine";
import { expect, test } from "vitest";
import { ReplayPlayback } from "./replay-playback.js";
import { ReplayTape } from "./replay-tape.js";

test("slow motion moves at every frame, and ends on the result", () => {
  const tape = new ReplayTape();
  const match = new Match({ seconds: 1, seats: 2, record: tape.record });
  match.act(match.join("Ada"), { dx: 100, dy: 0 });
  while (!match.result) match.step();
  const playback = new ReplayPlayback(new Replay(tape.save("current")), undefined, () => 0);
  playback.changeSpeed(-1);
  playback.changeSpeed(-1);
  const places = Array.from({ length: 60 }, () => playback.advance(16).camera.x).slice(10);
  expect(places.filter((x, at) => x <= places[at - 1])).toEqual([]);
  while (!playback.ended) playback.advance(16);
  expect(playback.view.result).toEqual(match.result);
});
