import { Client, Refusal, type RoomRequest } from "@arcade/protocol";
import { encodeShareCode, generateTrack } from "@arcade/racetrack";
import { socketFrom } from "./addresses.js";

/** From the room of quick play to the largest track that a room takes, with every car the solver's. */
const REQUESTS: readonly RoomRequest[] = [
  { game: "race" },
  { game: "race", track: "grand-tour", seats: 9, rivals: "normal" },
  {
    game: "race",
    track: encodeShareCode({ track: generateTrack({ seed: 1, width: 200, height: 100, cars: 9 }) }),
    seats: 9,
    rivals: "perfect",
  },
];

/** One driver a room, who costs all that one can: they crash at once, so that the computer never waits for them, and ask for a rematch. */
export class Racers {
  moves = 0;
  races = 0;
  /** Times that a driver lost their connection or their room, or was refused. */
  upsets = 0;
  private readonly clients: Client[] = [];
  /** Each try comes from a new address, so that only the server's load refuses one. */
  private tries = 0;

  get rooms(): number {
    return this.clients.length;
  }

  /** Makes rooms of each kind in turn, until the server is too full for any. */
  async fill(url: string): Promise<void> {
    for (let before = -1; before < this.rooms; ) {
      before = this.rooms;
      for (const request of REQUESTS) await this.add(url, request);
    }
  }

  stop(): void {
    for (const client of this.clients) client.close();
  }

  private async add(url: string, request: RoomRequest): Promise<void> {
    const client = new Client({ url, name: `Racer ${this.rooms + 1}`, WebSocket: socketFrom("racers", this.tries++) });
    let answered = -1;
    client.on("race-start", () => {
      answered = -1;
      this.races++;
    });
    client.on("race-moves", ({ moves }) => (this.moves += moves.length));
    client.on("race-status", ({ phase, due }) => {
      if (phase !== "racing") client.setReady(true);
      if (!due || due.turn === answered) return;
      answered = due.turn;
      client.drive("UP", due.turn);
    });
    try {
      await client.create(request);
    } catch (error) {
      client.close();
      if (error instanceof Refusal && error.message.includes("server is full")) return;
      throw error;
    }
    this.clients.push(client);
    client.on("left", () => this.upsets++);
    client.on("refused", () => this.upsets++);
    client.on("status", ({ state }) => state === "reconnecting" && this.upsets++);
  }
}
