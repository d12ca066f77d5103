import type { Follow, View } from "@arcade/agar-engine";
import { Timeline } from "@arcade/protocol";
import { Countdown, type JoinedRoom } from "../common/index.js";
import type { ProfileKeeper } from "../profile/index.js";
import { FollowTrail } from "./follow-trail.js";
import { RivalColors } from "./rival-colors.js";
import { RoundRecorder } from "./round-recorder.js";

/** An agar room as a screen needs it: a smooth view for any moment, whom a watcher follows, and the wait between rounds. */
export class OnlineAgar {
  /** Whom the watcher last asked for. The views say so only a round trip later. */
  target: Follow = "leader";
  readonly trail = new FollowTrail();
  // A hidden tab gets no frames, but the timeline drops old views as new ones come, so nothing piles up.
  private readonly timeline = new Timeline();
  private readonly colors = new RivalColors();
  private readonly nextRound: Countdown;

  /** With a keeper, the person's rounds go into their profile. */
  constructor(
    private readonly room: JoinedRoom,
    keeper?: ProfileKeeper,
  ) {
    const recorder = new RoundRecorder(keeper);
    room.on("view", (next) => recorder.observe(next));
    room.on("round", () => recorder.close());
    room.onClose(() => recorder.close());
    room.client.askForStory();
    room.on("joined", () => room.client.askForStory());
    const { view, intermission } = room.state;
    if (view) this.timeline.push(view, performance.now());
    this.nextRound = new Countdown(room);
    this.nextRound.set(intermission?.secondsLeft ?? null);
    room.on("view", (next) => this.timeline.push(next, performance.now()));
    room.on("intermission", ({ secondsLeft }) => this.nextRound.set(secondsLeft));
    room.on("round", () => {
      this.timeline.clear();
      this.nextRound.set(null);
      // A new round numbers its players afresh.
      this.target = "leader";
    });
  }

  /** What stands under a round's result. */
  get nextRoundNote(): string {
    const { seconds } = this.nextRound;
    if (seconds === null) return "Time is up";
    const { role, view } = this.room.state;
    return role === "player" && view?.watching
      ? `You play from the next round, in ${seconds} s`
      : `Next round in ${seconds} s`;
  }

  /** The view to draw now. `aspect` is the screen's width over its height. */
  viewAt(nowMs: number, aspect?: number): View | null {
    if (aspect !== undefined) this.room.client.setAspect(aspect);
    const view = this.timeline.at(nowMs, aspect);
    return view && this.colors.apply(view);
  }

  follow(target: Follow): void {
    this.target = target;
    this.room.client.follow(target);
  }
}
