import type { JoinedRoom } from "@arcade/play/common";
import { latestComment, OnlineRope, TEAM_COLORS } from "@arcade/play/rope";
import { TEAMS } from "@arcade/rope-sim/internal";
import { cssColor, el, setText } from "../../common/dom.js";
import { Banner } from "./banner.js";
import { Bench } from "./bench.js";
import { GoalNote } from "./goal.js";
import { Logs } from "./logs.js";
import { Picker } from "./picker.js";
import { Scene } from "./scene.js";
import { Scoreboard } from "./scoreboard.js";
import "./rope.css";

/** Often enough that no second on a clock looks longer than another. */
const CLOCK_MS = 200;

/** Shows the client's rope room in `root`. Returns the function that takes it away. */
export function mountRope(root: HTMLElement, room: JoinedRoom): () => void {
  const rope = new OnlineRope(room);
  const scoreboard = new Scoreboard();
  const scene = new Scene();
  const goal = new GoalNote();
  const banner = new Banner();
  const logs = new Logs(room.state.room.code);
  const picker = new Picker(rope, redraw);
  const benches = TEAMS.map((side) => new Bench(side, (number) => picker.toggle(number)));
  const comment = el("p", { class: "rope-comment", role: "status" });
  const teams = el("div", { class: "rope-benches" }, ...benches.map(({ element }) => element));
  const call = el("div", { class: "rope-call" }, comment, picker.element);
  const page = el(
    "div",
    { class: "rope" },
    scoreboard.element,
    scene.element,
    goal.element,
    el("div", { class: "rope-side" }, call, banner.element, teams),
    logs.element,
  );
  let frame: number | null = null;

  function draw(): void {
    frame = null;
    const { state } = room;
    const { events } = rope;
    const snapshot = events.at(-1)?.snapshot;
    scoreboard.show(rope);
    scene.show(events, state.side, rope.picker?.chosen ?? null);
    goal.show(state);
    banner.show(room, rope);
    picker.show();
    logs.show(state.ropeEvents, rope.finished);
    setText(comment, latestComment(events, events.length - 1));
    page.dataset.phase = snapshot ? (state.ropeStatus?.phase ?? "playing") : "waiting";
    for (const bench of benches) {
      const mine = bench.side === state.side;
      const thinking = state.ropeStatus?.coaches[bench.side - 1].thinking ?? false;
      bench.show({ team: snapshot?.teams[bench.side - 1], mine, thinking, picker: mine ? rope.picker : null });
    }
  }

  /** Only the newest state is ever drawn, and a hidden tab gets no frames, so nothing queues up. */
  function redraw(): void {
    frame ??= requestAnimationFrame(draw);
  }

  for (const name of ["rope-events", "rope-status", "rope-pick"] as const) room.on(name, redraw);
  const onKey = (event: KeyboardEvent): void => picker.key(event);
  const ticker = setInterval(redraw, CLOCK_MS);
  document.addEventListener("keydown", onKey);
  redraw();
  for (const side of TEAMS) page.style.setProperty(`--team-${side}`, cssColor(TEAM_COLORS[side - 1]));
  page.dataset.phase = "waiting";
  root.append(page);

  return () => {
    clearInterval(ticker);
    if (frame !== null) cancelAnimationFrame(frame);
    document.removeEventListener("keydown", onKey);
    page.remove();
  };
}
