// The entry of the thread that searches for a server's race rooms.
import { parentPort } from "node:worker_threads";
import { RaceSearcher } from "@arcade/rooms/race";
import { createBirpc } from "birpc";

createBirpc(new RaceSearcher(), {
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on("message", receive),
  bind: "functions",
});
