// Plays one round of Agar on a server, steered by agar-bot.mjs, and prints the room's chat.
//
//   arcade serve                                      # in another terminal
//   node network-client.mjs                           # any room on localhost:8080
//   node network-client.mjs http://HOST:PORT/r/CODE   # or an agar room's link

import { Client, parseLink, Refusal, roomLink } from "@arcade/protocol";
import bot from "./agar-bot.mjs";

const url = process.argv[2] ?? "localhost";
const client = new Client({ url, name: "Example" });

client.on("status", ({ message }) => console.error(message));
client.on("chat", ({ from, text }) => console.log(`${from ?? "Server"}: ${text}`));
client.on("left", ({ reason, message }) => {
  if (reason !== "left") process.exitCode = 1;
  // A lost connection has been printed as a status already.
  if (reason !== "left" && reason !== "disconnected") console.error(message);
  client.close();
});

client.on("view", (view) => {
  const { player, players, result, watching } = view;
  if (result) {
    if (!watching) console.log(`Place ${player.rank} of ${players}, with size ${Math.round(player.size)}.`);
    client.leave();
  } else if (!watching && player.size > 0) {
    client.act(bot(view));
  }
});

try {
  const { room: code } = parseLink(url);
  const { room } = await (code ? client.join(code) : client.quick("agar"));
  console.log(`Watch at ${roomLink(client.server, room.code)}`);
  client.chat("Good luck, all!");
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  // A failure to connect has been printed as a status already.
  if (client.status.state !== "closed") console.error(error.message);
  client.close();
  process.exitCode = 1;
}
