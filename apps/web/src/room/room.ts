import "./room.css";
import { type Client, type RoomInfo, roomLink } from "@arcade/protocol";
import { copy } from "../common/clipboard.js";
import { button, el } from "../common/dom.js";
import { GAME_TITLES, peopleIn } from "../common/room-words.js";
import { mountAgar } from "../games/agar/index.js";
import { mountRope } from "../games/rope/index.js";
import { mountChat } from "./chat.js";

/** The client measures the round trip this often. */
const REFRESH_MS = 1000;
const COPIED_MS = 2000;

/** Shows the joined room: its bar, its game and its chat. Returns the unmount. */
export function mountRoom(view: HTMLElement, client: Client, room: RoomInfo, say: (text: string) => void): () => void {
  const root = el("main", { class: "game-root", tabindex: 0 });
  const people = el("span", { class: "bar-people muted" });
  const roundTrip = el("span", { class: "bar-ping muted", title: "Round trip to the server" });
  const share = button("Copy link", () => void copyLink(), { class: "primary", "aria-live": "polite" });

  async function copyLink(): Promise<void> {
    const link = roomLink(client.server, room.code);
    if (await copy(link)) share.textContent = "Copied!";
    else say(`This browser would not copy the link. It is ${link}`);
    setTimeout(() => share.replaceChildren("Copy link"), COPIED_MS);
    // Or the next Space would press this button again.
    root.focus();
  }

  function refresh(): void {
    const { roundTripMs, state } = client;
    people.textContent = `${room.private ? "private · " : ""}${peopleIn(state?.room ?? room)}`;
    roundTrip.textContent = roundTripMs === null ? "" : `${Math.round(roundTripMs)} ms`;
  }

  const leave = button("Leave", () => client.leave());
  view.replaceChildren(
    el("header", { class: "bar" }, leave, el("h1", {}, GAME_TITLES[room.game]), people, roundTrip, share),
    root,
  );
  root.focus();
  refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  const stopChat = mountChat(view, client, root);
  const mountGame = room.game === "agar" ? mountAgar : mountRope;
  const unmountGame = mountGame(root, client);
  const stopPeople = client.on("room", refresh);
  return () => {
    clearInterval(timer);
    for (const stop of [stopPeople, stopChat, unmountGame]) stop();
  };
}
