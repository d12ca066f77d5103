import type { Client } from "@arcade/protocol";
import { latestComment, TEAMS } from "@arcade/rope-sim/internal";
import { Countdown } from "../../common/countdown.js";
import { el, setText } from "../../common/dom.js";
import { Banner } from "./banner.js";
import { Bench } from "./bench.js";
import { Goal } from "./goal.js";
import { Logs } from "./logs.js";
import { Picker } from "./picker.js";
import { Scene } from "./scene.js";
import { Scoreboard } from "./scoreboard.js";
import "./rope.css";

/** Often enough that no second on a clock looks longer than another. */
const CLOCK_MS = 200;

/** Shows the client's rope room in `root`. Returns the function that takes it away. */
export function mountRope(root: HTMLElement, client: Client): () => void {
  const countdown = new Countdown();
  const scoreboard = new Scoreboard();
  const scene = new Scene();
  const goal = new Goal();
  const banner = new Banner();
  const logs = new Logs(client.state?.room.code ?? "match");
  const picker = new Picker((trio) => client.pick(trio), redraw);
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
    if (!client.state) return;
    const state = client.state.ropeStatus?.phase === "waiting" ? { ...client.state, ropeEvents: [] } : client.state;
    const events = state.ropeEvents;
    const snapshot = events.at(-1)?.snapshot;
    scoreboard.show(state, countdown.seconds);
    scene.show(events, state.side, picker.chosen);
    goal.show(state);
    banner.show(state, client.server, countdown.seconds);
    picker.show();
    logs.show();
    setText(comment, latestComment(events, events.length - 1));
    page.dataset.phase = snapshot ? (state.ropeStatus?.phase ?? "playing") : "waiting";
    for (const bench of benches) {
      const mine = bench.side === state.side;
      const thinking = state.ropeStatus?.coaches[bench.side - 1].thinking ?? false;
      bench.show({ team: snapshot?.teams[bench.side - 1], mine, thinking, chosen: mine ? picker.chosen : null });
    }
  }

  /** Only the newest state is ever drawn, and a hidden tab gets no frames, so nothing queues up. */
  function redraw(): void {
    frame ??= requestAnimationFrame(draw);
  }

  function takeEvents(): void {
    logs.hold(client.state?.ropeEvents ?? []);
    redraw();
  }

  function takeStatus(): void {
    countdown.set(client.state?.ropeStatus?.secondsLeft ?? null);
    // After a reconnect the status comes ahead of the question that it says is still open.
    const { side, ropeStatus } = client.state ?? {};
    if (!side || !ropeStatus?.coaches[side - 1].thinking) picker.ask(null);
    redraw();
  }

  function takePick(): void {
    picker.ask(client.state?.pick ?? null);
    redraw();
  }

  const stops = [
    client.on("rope-events", takeEvents),
    client.on("rope-status", takeStatus),
    client.on("rope-pick", takePick),
  ];
  const onKey = (event: KeyboardEvent): void => picker.key(event);
  const ticker = setInterval(redraw, CLOCK_MS);
  document.addEventListener("keydown", onKey);
  takeEvents();
  takeStatus();
  takePick();
  page.dataset.phase = "waiting";
  root.append(page);

  return () => {
    for (const stop of stops) stop();
    clearInterval(ticker);
    if (frame !== null) cancelAnimationFrame(frame);
    document.removeEventListener("keydown", onKey);
    page.remove();
  };
}
