// The entry of the thread that searches for a server's race rooms.
import { constants, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { RaceSearcher } from "@arcade/rooms/race";
import { createBirpc } from "birpc";

// Where cores are short, the ticks come first. Only Linux has a priority for each thread.
if (process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);

createBirpc(new RaceSearcher(), {
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on("message", receive),
  bind: "functions",
});
