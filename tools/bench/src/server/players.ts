import { Client, type Joined, Refusal } from "@arcade/protocol";
import { socketFrom } from "./addresses.js";

/** Rooms that all look alike. */
export interface RoomPlan {
  readonly seats: number;
  readonly people: number;
  /** How many there are. With `Infinity`, as many as the server takes. */
  readonly rooms: number;
  /** Time between a player's aims. */
  readonly steerMs: number;
}

/** The players that share an address: few enough for it to stay inside its share. */
const PER_ADDRESS = 2;

/** Clients of the library that decode every view and steer at random, which costs next to nothing. */
export class Players {
  readonly codes: string[] = [];
  views = 0;
  /** Times that a player lost their connection or their room, or was refused. */
  upsets = 0;
  readonly #clients: Client[] = [];
  readonly #timers: NodeJS.Timeout[] = [];

  /** Ends early when the server says that it is full. */
  async fill(url: string, { seats, people, rooms, steerMs }: RoomPlan): Promise<void> {
    try {
      while (this.codes.length < rooms) {
        const { room } = await this.#add(url, steerMs, (client) => client.create({ game: "agar", seats }));
        this.codes.push(room.code);
        for (let joined = 1; joined < people; joined++)
          await this.#add(url, steerMs, (client) => client.join(room.code));
      }
    } catch (error) {
      if (rooms !== Infinity || !(error instanceof Refusal) || !error.message.includes("server is full")) throw error;
    }
  }

  get count(): number {
    return this.#clients.length;
  }

  get playing(): number {
    return this.#clients.filter(({ state }) => state?.role === "player" && state.view).length;
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
    for (const client of this.#clients) client.close();
  }

  async #add(url: string, steerMs: number, enter: (client: Client) => Promise<Joined>): Promise<Joined> {
    const WebSocket = socketFrom("players", Math.floor(this.count / PER_ADDRESS));
    const client = new Client({ url, name: `Player ${this.count + 1}`, WebSocket });
    const joined = await enter(client).catch((error: unknown) => {
      client.close();
      throw error;
    });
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
    this.#timers.push(setInterval(steer, steerMs));
    return joined;
  }
}
