import type { RoomRequest } from "@arcade/protocol";
import type { JSX } from "preact";
import { loadStyle } from "../common/load-style.js";
import { useCode } from "../common/use-code.js";
import { GAME_PAGES } from "../games/table.js";
import { FrontPage } from "../lobby/front-page.js";
import { Unloaded } from "../notices/notices.js";
import { returnToLobby } from "../state/routes.js";
import type { Stay } from "../state/stay.js";
import type { Visit } from "../state/visit.js";

/** Stands in for a page whose code has not come. */
function Missing({ visit, code }: { visit: Visit; code: "loading" | "failed" }): JSX.Element {
  return (
    <FrontPage visit={visit} narrow tagline={code === "loading" ? "Loading…" : ""}>
      {code === "failed" && <Unloaded />}
    </FrontPage>
  );
}

/** Racetrack's own pages, fetched when they are first shown. */
export function RacePages({ visit }: { visit: Visit }): JSX.Element {
  const code = useCode(() => import("../games/race/pages.js"));
  if (typeof code === "string") return <Missing visit={visit} code={code} />;
  const openRoom = visit.server.mode === "online" ? (room: RoomRequest) => visit.create(room) : undefined;
  return <code.Pages leave={returnToLobby} openRoom={openRoom} />;
}

export function ReplayPage({ visit }: { visit: Visit }): JSX.Element {
  const code = useCode(
    async () => (await Promise.all([import("../games/agar/replay-page.js"), loadStyle("agar.css")]))[0],
  );
  return typeof code === "string" ? <Missing visit={visit} code={code} /> : <code.ReplayPage leave={returnToLobby} />;
}

/** A room. Its frame is fetched with its game, which keeps the lobby small. */
export function RoomPage({ visit, stay }: { visit: Visit; stay: Stay }): JSX.Element {
  const { loadView } = GAME_PAGES[stay.room.state.room.game];
  const code = useCode(() => Promise.all([import("../room/room.js"), loadView()]));
  if (typeof code === "string") return <Missing visit={visit} code={code} />;
  const [{ Room }, module] = code;
  return <Room visit={visit} stay={stay} module={module} />;
}

export function RecordsPage({ visit }: { visit: Visit }): JSX.Element {
  const code = useCode(() => import("../lobby/records.js"));
  return typeof code === "string" ? <Missing visit={visit} code={code} /> : <code.Records visit={visit} />;
}
