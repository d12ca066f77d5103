import type { RoomOptions } from "@arcade/protocol/internal";
import type { GameModule, HostedGame, Person, Place, RoomHost } from "@arcade/rooms";

type Method = "admit" | "greet" | "remove" | "receive" | "close" | "log";

/** A game with no rules, through which a test sends what it likes and throws where it likes. */
export class Probe implements HostedGame {
  readonly seats = 2;
  readonly members: Person[] = [];
  throwsIn: Method | null = null;

  constructor(readonly host: RoomHost) {}

  admit(member: Person, watch: boolean): Place {
    this.call("admit");
    this.members.push(member);
    return { role: watch ? "watcher" : "player" };
  }

  readonly greet = (): void => this.call("greet");
  readonly remove = (): void => this.call("remove");
  readonly receive = (): void => this.call("receive");
  readonly close = (): void => this.call("close");

  log(): string {
    this.call("log");
    return "a log";
  }

  private call(method: Method): void {
    if (method === this.throwsIn) throw new Error(`${method} broke`);
  }
}

/** Makes every room's game a probe, and adds it to the list. */
export function probesIn(list: Probe[]): GameModule["open"] {
  return (_: RoomOptions, host: RoomHost): HostedGame => {
    const probe = new Probe(host);
    list.push(probe);
    return probe;
  };
}
