import type { FinishedMatch } from "@arcade/protocol";
import { KEPT_LOGS, nameLog } from "@arcade/protocol/internal";
import { formatLog, type MatchEvent } from "@arcade/rope-sim";
import type { JoinedRoom } from "../common/index.js";

/** A finished match's log, on offer. */
export interface LogEntry {
  readonly number: number;
  /** The file's name. */
  readonly name: string;
  readonly title: string;
}

/** The logs of a room's last matches. Those that were seen to their end can be had even when the room is gone. */
export class RoomLogs {
  entries: readonly LogEntry[] = [];
  private matches: readonly FinishedMatch[] = [];
  private readonly seen = new Map<number, readonly MatchEvent[]>();

  constructor(private readonly room: JoinedRoom) {}

  /** Catches up with the room's status. */
  update(): void {
    const { ropeStatus, ropeEvents, room } = this.room.state;
    const ended = ropeStatus?.phase === "over" && ropeEvents.at(-1)?.action === "declareMatchWinner";
    const matches = ropeStatus?.finished ?? (ended ? this.listWith(ropeEvents) : this.matches);
    const last = matches.at(-1);
    if (ended && last) this.seen.set(last.number, ropeEvents);
    if (last?.number === this.matches.at(-1)?.number) return;
    this.matches = matches;
    for (const number of this.seen.keys())
      if (!matches.some((kept) => kept.number === number)) this.seen.delete(number);
    this.entries = matches.map(({ number, coaches, score }) => ({
      number,
      name: nameLog(room, number),
      title: `Match ${number}: ${coaches[0]} ${score.join("–")} ${coaches[1]}`,
    }));
  }

  async load(number: number): Promise<string> {
    const events = this.seen.get(number);
    return events ? formatLog(events) : this.room.client.loadLog(number);
  }

  /** A server of the first release lists no matches, so those that end in sight are numbered here. */
  private listWith(events: readonly MatchEvent[]): readonly FinishedMatch[] {
    const last = this.matches.at(-1)?.number ?? 0;
    if (this.seen.get(last)?.[0].setup?.seed === events[0].setup?.seed) return this.matches;
    const { score } = events[events.length - 1].snapshot;
    const match: FinishedMatch = { number: last + 1, coaches: ["Team 1", "Team 2"], score };
    return [...this.matches, match].slice(-KEPT_LOGS);
  }
}
