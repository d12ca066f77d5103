import type { PickRequest, RopeStatus } from "@arcade/protocol";
import type { MatchEvent, Team } from "@arcade/rope-sim";
import { Countdown, type JoinedRoom } from "../common/index.js";
import { TrioPicker } from "./trio-picker.js";

/** A rope room as a screen needs it: the match, the coaches, the clock and this person's pick. */
export class OnlineRope {
  /** The last match that was seen to its end. */
  finished: readonly MatchEvent[] = [];
  private readonly clock = new Countdown();
  private draft: TrioPicker | null = null;

  constructor(private readonly room: JoinedRoom) {
    const { ropeStatus, pick } = room.state;
    this.keepFinished();
    if (ropeStatus) this.takeStatus(ropeStatus);
    if (pick) this.ask(pick);
    room.on("rope-events", () => this.keepFinished());
    room.on("rope-status", (status) => this.takeStatus(status));
    room.on("rope-pick", (request) => this.ask(request));
  }

  /** The match on show: none while the room waits for its coaches. */
  get events(): readonly MatchEvent[] {
    const { ropeStatus, ropeEvents } = this.room.state;
    return ropeStatus?.phase === "waiting" ? [] : ropeEvents;
  }

  /** The pick that is due from this person. */
  get picker(): TrioPicker | null {
    return this.draft?.sent ? null : this.draft;
  }

  get waitingTitle(): string {
    return this.room.state.side ? "Waiting for a second coach" : "Waiting for the coaches";
  }

  /** What the clock counts down to between matches, if it runs. */
  get nextMatchNote(): string {
    const { seconds } = this.clock;
    if (seconds === null) return "";
    return this.events.length > 0 ? `Next match in ${seconds} s` : `In ${seconds} s the computer takes the free seat.`;
  }

  /** Who coaches a side, and what they are at, if that is worth a word. */
  describeCoach(side: Team): { name: string; note: string } {
    const { ropeStatus, side: mine } = this.room.state;
    const coach = ropeStatus?.coaches[side - 1];
    if (!coach?.name) {
      return this.events.length > 0 ? { name: "Computer", note: "seat free" } : { name: "Free seat", note: "" };
    }
    if (side === mine) return { name: coach.name, note: "you" };
    if (coach.thinking) return { name: coach.name, note: `picking, ${this.clock.seconds ?? 0} s` };
    return { name: coach.name, note: coach.human ? "" : "bot" };
  }

  private keepFinished(): void {
    const { ropeEvents } = this.room.state;
    if (ropeEvents.at(-1)?.action === "declareMatchWinner") this.finished = ropeEvents;
  }

  private takeStatus({ secondsLeft, coaches }: RopeStatus): void {
    const { side } = this.room.state;
    this.clock.set(secondsLeft);
    if (!side || !coaches[side - 1].thinking) this.draft = null;
  }

  /** The same trial asked again, as after a reconnect, keeps what was chosen. */
  private ask({ view, secondsLeft }: PickRequest): void {
    const before = this.draft;
    this.draft = new TrioPicker(view, (trio) => this.room.client.pick(trio));
    this.draft.clock.set(secondsLeft);
    if (before?.view.game === view.game && before.view.trial === view.trial) this.draft.chosen = before.chosen;
  }
}
