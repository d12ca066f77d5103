import { EventEmitter } from "node:events";
import { Match } from "@arcade/agar-engine";
import { afterEach, expect, test, vi } from "vitest";
import { JoinedRoom } from "../common/index.js";
import { findOwnPlayer } from "./leaders.js";
import { OnlineAgar } from "./online-agar.js";

afterEach(() => void vi.useRealTimers());

/** A person's screen after a round of one second, whose seat they took before or after its end. */
function finishRound(came) {
  const match = new Match({ seconds: 1 });
  const early = match.join("Ada");
  while (!match.result) match.step();
  const view = match.view(came === "early" ? early : match.join("Bob"));
  const state = { room: { code: "abcde" }, role: "player", view, intermission: { secondsLeft: 10 } };
  const room = new JoinedRoom(
    Object.assign(new EventEmitter(), { server: "http://localhost", state, askForStory() {} }),
    state,
  );
  return { room, view, agar: new OnlineAgar(room) };
}

test("someone who comes between rounds is none of the players shown, and is told when they play", () => {
  const [early, late] = [finishRound("early"), finishRound("late")];
  expect([findOwnPlayer(early.view).name, findOwnPlayer(late.view)]).toEqual(["Ada", null]);
  expect(early.agar.nextRoundNote).toMatch(/^Next round in/);
  expect(late.agar.nextRoundNote).toMatch(/^You play from the next round/);
});

test("the countdown to the next round stands still in a pause, however often that is announced", () => {
  vi.useFakeTimers();
  const { room, agar } = finishRound("early");
  const notes = [false, true, true, false].map((paused) => {
    room.setPaused(paused);
    vi.advanceTimersByTime(3000);
    return agar.nextRoundNote;
  });
  expect(notes).toEqual([7, 7, 7, 4].map((seconds) => `Next round in ${seconds} s`));
});
