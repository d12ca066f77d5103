import "./room.css";
import type { JoinedRoom } from "@arcade/play/common";
import { describePeople, GAME_OFFERS } from "@arcade/play/lobby";
import { copy } from "../common/clipboard.js";
import { button, el } from "../common/dom.js";
import { GAME_VIEWS } from "../games/table.js";
import { mountChat } from "./chat.js";

/** The client measures the round trip this often. */
const REFRESH_MS = 1000;
const COPIED_MS = 2000;

/** Shows the joined room: its bar, its game and its chat. Returns the unmount. */
export function mountRoom(view: HTMLElement, joined: JoinedRoom, say: (text: string) => void): () => void {
  const { client, link } = joined;
  const { room } = joined.state;
  const root = el("main", { class: "game-root", tabindex: 0 });
  const people = el("span", { class: "bar-people muted" });
  const roundTrip = el("span", { class: "bar-ping muted", title: "Round trip to the server" });
  const share = button("Copy link", () => void copyLink(), { class: "primary", "aria-live": "polite" });

  async function copyLink(): Promise<void> {
    if (await copy(link)) share.textContent = "Copied!";
    else say(`This browser would not copy the link. It is ${link}`);
    setTimeout(() => share.replaceChildren("Copy link"), COPIED_MS);
    // Or the next Space would press this button again.
    root.focus();
  }

  function refresh(): void {
    people.textContent = `${room.private ? "private · " : ""}${describePeople(joined.state.room)}`;
    roundTrip.textContent = joined.ping;
  }

  const leave = button("Leave", () => client.leave());
  view.replaceChildren(
    el("header", { class: "bar" }, leave, el("h1", {}, GAME_OFFERS[room.game].title), people, roundTrip, share),
    root,
  );
  root.focus();
  refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  const stopChat = mountChat(view, client, root);
  const unmountGame = GAME_VIEWS[room.game](root, joined);
  joined.on("room", refresh);
  return () => {
    clearInterval(timer);
    joined.close();
    stopChat();
    unmountGame();
  };
}
