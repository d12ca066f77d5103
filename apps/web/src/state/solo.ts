import { Client, type RoomRequest } from "@arcade/protocol";
import { Loopback } from "@arcade/rooms";
import type { RoomCode } from "../games/table.js";
import { Stay } from "./stay.js";

/** Runs a room in this page, and enters it. Rejects with a `Refusal`. */
export async function startSolo(request: RoomRequest, name: string, games: RoomCode): Promise<Stay> {
  const loopback = new Loopback({ games, onFault: reportError });
  const client = new Client({ url: location.origin, name, WebSocket: loopback.WebSocket });
  try {
    await client.create({ ...request, private: true });
    if (!client.state) throw new Error("The room closed as it opened.");
    return new Stay(client, client.state, {
      setPaused: (paused) => (paused ? loopback.pause() : loopback.resume()),
      close: () => client.close(),
    });
  } catch (error) {
    client.close();
    throw error;
  }
}
