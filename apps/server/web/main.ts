import "./base.css";
import { Client, GAMES, parseLink, roomLink } from "@arcade/protocol";
import { mountAgar } from "./agar/index.js";
import { button, el } from "./dom.js";
import { mountRope } from "./rope/index.js";

const { server, room } = parseLink(location.href);
const client = new Client({ url: server, name: localStorage.getItem("arcade-name") ?? "Guest" });
let unmount: (() => void) | undefined;

client.on("joined", ({ room }) => {
  unmount?.();
  const root = el("main", { class: "game-root" });
  document.body.replaceChildren(el("header", {}, el("h1", { class: "sr-only" }, "Arcade")), root);
  history.replaceState(null, "", roomLink(server, room.code));
  unmount = (room.game === "agar" ? mountAgar : mountRope)(root, client);
});
document.body.append(...GAMES.map((game) => button(`Play ${game}`, () => void client.quick(game))));
if (room) void client.join(room, { watch: new URLSearchParams(location.search).has("watch") });
