import { Client } from "@arcade/protocol";
import { WebSocket } from "ws";

/** How often a player steers: about as often as a hand on a mouse changes its mind. */
const STEER_MS = 100;
/** Seats beyond the players', for bots and for the clients that misbehave. */
const SPARE_SEATS = 4;

/** Clients of the library that decode every view and steer at random, which costs next to nothing. */
export class Players {
  readonly codes: string[] = [];
  views = 0;
  /** Times that a player lost their connection or their room, or was refused. */
  upsets = 0;
  readonly #clients: Client[] = [];
  readonly #timers: NodeJS.Timeout[] = [];

  async fillRoom(url: string, people: number): Promise<void> {
    const { room } = await this.#add(url).create({ game: "agar", seats: people + SPARE_SEATS });
    this.codes.push(room.code);
    for (let joined = 1; joined < people; joined++) await this.#add(url).join(room.code);
  }

  get playing(): number {
    return this.#clients.filter(({ state }) => state?.role === "player" && state.view).length;
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
    for (const client of this.#clients) client.close();
  }

  #add(url: string): Client {
    const client = new Client({ url, name: `Player ${this.#clients.length + 1}`, WebSocket });
    this.#clients.push(client);
    client.on("view", () => this.views++);
    client.on("left", () => this.upsets++);
    client.on("refused", () => this.upsets++);
    client.on("status", ({ state }) => {
      if (state === "reconnecting") this.upsets++;
    });
    let heading = Math.random() * 2 * Math.PI;
    const steer = (): void => {
      heading += Math.random() - 0.5;
      const luck = Math.random();
      client.act({ dx: 200 * Math.cos(heading), dy: 200 * Math.sin(heading), split: luck < 0.01, throw: luck > 0.99 });
    };
    this.#timers.push(setInterval(steer, STEER_MS));
    return client;
  }
}
