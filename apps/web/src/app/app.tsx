import { GAME_OFFERS } from "@arcade/play/lobby";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FrontPage } from "../lobby/front-page.js";
import { Entering, Invitation } from "../lobby/invitation.js";
import { Lobby } from "../lobby/lobby.js";
import { Unloaded } from "../notices/notices.js";
import type { Visit } from "../state/visit.js";
import { RacePages, RecordsPage, ReplayPage, RoomPage } from "./fetched-pages.js";

export function App({ visit }: { visit: Visit }): JSX.Element {
  const view = visit.view.value;
  const title = view.name === "room" ? `${GAME_OFFERS[view.stay.room.state.room.game].title} · Arcade` : "Arcade";
  useEffect(() => {
    document.title = title;
  }, [title]);

  switch (view.name) {
    case "lobby":
      return <Lobby visit={visit} />;
    case "records":
      return <RecordsPage visit={visit} />;
    case "entering":
      return <Entering visit={visit} />;
    case "invitation":
      return <Invitation visit={visit} room={view.room} watch={view.watch} />;
    case "unloaded":
      return (
        <FrontPage visit={visit} narrow>
          <Unloaded />
        </FrontPage>
      );
    case "race":
      return <RacePages visit={visit} />;
    case "replay":
      return <ReplayPage visit={visit} />;
    case "room":
      return <RoomPage key={view.stay.room.link} visit={visit} stay={view.stay} />;
  }
}
