import type { JoinedRoom } from "@arcade/play/common";
import { describePeople, describeSetup, GAME_OFFERS } from "@arcade/play/lobby";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameModule } from "../games/table.js";
import { readRoute, returnToLobby } from "../state/routes.js";
import type { Answers } from "../state/setup.js";
import type { Stay } from "../state/stay.js";
import type { Visit } from "../state/visit.js";
import { ChatPanel } from "./chat.js";
import { Dock } from "./dock.js";
import { useRoomKeys } from "./keys.js";
import { Sheets } from "./sheets.js";
import "./room.css";

/** The client measures the round trip this often. */
const PING_MS = 1000;

function Ping({ room }: { room: JoinedRoom }): JSX.Element {
  const [ping, setPing] = useState(room.ping);
  useEffect(() => {
    const timer = setInterval(() => setPing(room.ping), PING_MS);
    return () => clearInterval(timer);
  }, [room]);
  return (
    <span class="bar-ping muted" title="Round trip to the server">
      {ping}
    </span>
  );
}

function Bar({ stay }: { stay: Stay }): JSX.Element {
  const { room } = stay.state.value;
  const { title, shortTitle } = GAME_OFFERS[room.game];
  return (
    <header class="bar">
      <button type="button" onClick={returnToLobby}>
        Leave
      </button>
      <h1 aria-label={title}>
        <span class="bar-title">{title}</span>
        <span class="bar-short-title">{shortTitle}</span>
      </h1>
      <span class="bar-people muted">
        {stay.local ? describeSetup(room) : `${room.private ? "private · " : ""}${describePeople(room)}`}
      </span>
      {!stay.local && <Ping room={stay.room} />}
      <button type="button" aria-keyshortcuts="H ?" onClick={() => stay.showSheet("help")}>
        Help
      </button>
      {stay.local ? (
        <button type="button" class="primary" aria-keyshortcuts="P" onClick={() => stay.showSheet("pause")}>
          Pause
        </button>
      ) : (
        <button type="button" class="primary" onClick={() => stay.showSheet("invite")}>
          Invite
        </button>
      )}
    </header>
  );
}

/** A room's frame. Each part has its own cell of a grid, so that nothing but a sheet ever lies over the game. */
export function Room({ visit, stay, module }: { visit: Visit; stay: Stay; module: GameModule }): JSX.Element {
  const { chat, room } = stay;
  const root = useRef<HTMLElement>(null);
  const isChatting = chat?.isOpen.value ?? false;
  const isPlaying = !isChatting && stay.sheet.value === null;
  const { role } = stay.state.value;
  useRoomKeys(stay);
  // Also for a watcher who sits down, and so loses the button that had the focus.
  useLayoutEffect(() => {
    // Or the next Space would press the button that was last used.
    if (isPlaying) root.current?.focus();
  }, [isPlaying, role]);
  function restart(changed: Answers): void {
    const route = readRoute();
    if (route.page === "solo") visit.playSolo(route.game, { ...route.answers, ...changed });
  }
  const game = useMemo(
    () => <module.GameView room={room} local={stay.local !== null} restart={restart} />,
    [module, room, stay],
  );
  const closeChat = (event: Event): void => {
    event.preventDefault();
    chat?.show(false);
  };

  return (
    <div class="room">
      <Bar stay={stay} />
      <main ref={root} class="game-root" tabindex={0}>
        {game}
      </main>
      {/* It takes the whole of the click that leaves the chat, so that the game sees none of it. */}
      {isChatting && <div class="chat-shield" aria-hidden="true" onClick={closeChat} onContextMenu={closeChat} />}
      {chat && isChatting && <ChatPanel chat={chat} />}
      <Dock visit={visit} stay={stay} />
      <Sheets stay={stay} module={module} />
    </div>
  );
}
