import type { PickRequest, RopeStatus } from "@arcade/protocol";
import type { CoachName, MatchEvent, Team } from "@arcade/rope-sim";
import { Countdown, type JoinedRoom } from "../common/index.js";
import { addRopeMatch, describeRung, findOutcome, LADDER, type ProfileKeeper, suggestCoach } from "../profile/index.js";
import { type LogEntry, RoomLogs } from "./room-logs.js";
import { TrioPicker } from "./trio-picker.js";

/** A rope room as a screen needs it: the match, the coaches, the clock and this person's pick. */
export class OnlineRope {
  /** The pick just sent, until its trial starts. */
  sentTrio: readonly number[] | null = null;
  /** Whether this person has asked for the next match. */
  ready = false;
  private readonly roomLogs: RoomLogs;
  /** Whether the server waits for a pick that has not gone out on this connection. */
  private pickIsDue = false;
  private readonly clock: Countdown;
  /** Whether this person has been asked for a pick in a match that is yet to be counted. */
  private hasCoached = false;
  private draft: TrioPicker | null = null;

  /** With a keeper, matches against a built-in coach go into the person's profile. */
  constructor(
    private readonly room: JoinedRoom,
    private readonly keeper?: ProfileKeeper,
  ) {
    const { ropeStatus, pick } = room.state;
    this.roomLogs = new RoomLogs(room);
    this.clock = new Countdown(room);
    this.setReady(false);
    if (ropeStatus) this.takeStatus(ropeStatus);
    if (pick) this.ask(pick);
    room.on("rope-events", ({ events }) => {
      if (events.at(-1)?.action === "startTrial") this.sentTrio = null;
    });
    room.on("joined", () => this.setReady(this.ready));
    room.on("status", ({ state }) => {
      if (state === "reconnecting") this.pickIsDue = false;
      if (state !== "connected") return;
      this.setReady(this.ready);
      this.sendChoice();
    });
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

  /** The room's last finished matches, oldest first. */
  get logs(): readonly LogEntry[] {
    return this.roomLogs.entries;
  }

  get waitingTitle(): string {
    return this.room.state.side ? "Waiting for a second coach" : "Waiting for the coaches";
  }

  /** Whom or what the next match waits for. */
  get nextMatchNote(): string {
    const { ropeStatus, side: mine } = this.room.state;
    const names = ropeStatus?.waitingFor?.map((side) => (side === mine ? "you" : ropeStatus.coaches[side - 1].name));
    if (names?.length) return `The next match waits for ${names.join(" and ")}.`;
    const { seconds } = this.clock;
    if (seconds === null) return "";
    return this.events.length > 0 ? `Next match in ${seconds} s` : `In ${seconds} s the computer takes the free seat.`;
  }

  /** The person's record against the built-in coach whom they play, or "". */
  get recordNote(): string {
    const { rival, keeper } = this;
    return rival && keeper ? describeRung(rival, keeper.profile) : "";
  }

  /** The ladder's coach to take on after this one, unless it is the same. */
  get nextCoach(): CoachName | undefined {
    const { rival, keeper } = this;
    const next = rival && keeper && suggestCoach(keeper.profile);
    return next === rival ? undefined : next;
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

  /** After a match, the next waits until every coach has said so. */
  setReady(ready: boolean): void {
    this.ready = ready;
    this.room.client.setReady(ready);
  }

  /** The text of one of `logs`. Rejects with a `Refusal`. */
  loadLog(number: number): Promise<string> {
    return this.roomLogs.load(number);
  }

  private get rival(): CoachName | undefined {
    const { ropeStatus, side } = this.room.state;
    const coach = side && ropeStatus?.coaches[2 - side];
    return LADDER.find((rung) => coach && !coach.human && rung === coach.name);
  }

  private takeStatus({ phase, secondsLeft, coaches }: RopeStatus): void {
    const { side, ropeEvents } = this.room.state;
    this.clock.set(secondsLeft);
    this.roomLogs.update();
    if (phase !== "over") this.ready = false;
    const last = ropeEvents.at(-1);
    if (phase === "over" && this.hasCoached && side && last) {
      const { rival } = this;
      if (rival) void this.keeper?.save(addRopeMatch(rival, findOutcome(last.snapshot.winner, side)));
    }
    if (phase !== "playing") this.hasCoached = false;
    if (!side || !coaches[side - 1].thinking) this.draft = null;
    // The trial may have started during a cut.
    if (!side || ropeEvents.at(-1)?.snapshot.referee !== "TRD") this.sentTrio = null;
  }

  /** The same trial asked again, as after a reconnect, keeps what was chosen, and sends again what was sent. */
  private ask({ view, secondsLeft, chosen = [] }: PickRequest): void {
    const before = this.draft?.view.game === view.game && this.draft.view.trial === view.trial ? this.draft : null;
    const send = (): void => this.sendChoice();
    this.draft = before ?? new TrioPicker(view, send, new Countdown(this.room), send);
    this.draft.clock.set(secondsLeft);
    if (!before) this.draft.chosen = chosen;
    this.pickIsDue = this.hasCoached = true;
    this.sendChoice();
  }

  /** Tells the server how the pick stands, or leaves that for when the connection is back. */
  private sendChoice(): void {
    const { draft } = this;
    const { client } = this.room;
    if (!draft) return;
    this.sentTrio = draft.sent ? draft.chosen : null;
    if (!this.pickIsDue || (client.status.state !== "connected" && client.status.state !== "stalled")) return;
    this.pickIsDue = !draft.sent;
    if (draft.sent) client.pick(draft.chosen);
    else client.draft(draft.chosen);
  }
}
