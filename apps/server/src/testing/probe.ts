import type { RoomOptions } from "@arcade/protocol/internal";
import type { Game, GameFactory, Member, Place, RoomHost } from "../../../../packages/rooms/src/room/game.js";

type Method = "admit" | "greet" | "remove" | "receive" | "start" | "stop" | "close" | "log";

/** A game with no rules, through which a test sends what it likes and throws where it likes. */
export class Probe implements Game {
  readonly seats = 2;
  readonly members: Member[] = [];
  readonly host: RoomHost;
  throwsIn: Method | null = null;

  constructor(host: RoomHost) {
    this.host = host;
  }

  admit(member: Member, watch: boolean): Place {
    this.#call("admit");
    this.members.push(member);
    return { role: watch ? "watcher" : "player" };
  }

  readonly greet = (): void => this.#call("greet");
  readonly remove = (): void => this.#call("remove");
  readonly receive = (): void => this.#call("receive");
  readonly start = (): void => this.#call("start");
  readonly stop = (): void => this.#call("stop");
  readonly close = (): void => this.#call("close");

  log(): string {
    this.#call("log");
    return "a log";
  }

  #call(method: Method): void {
    if (method === this.throwsIn) throw new Error(`${method} broke`);
  }
}

/** Makes every room's game a probe, and adds it to the list. */
export function probesIn(list: Probe[]): GameFactory {
  return (_: RoomOptions, host: RoomHost): Game => {
    const probe = new Probe(host);
    list.push(probe);
    return probe;
  };
}
