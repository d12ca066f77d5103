import type { RoomRequest } from "@arcade/protocol";
import type { JSX } from "preact";
import { useCode } from "../common/use-code.js";
import { FrontPage } from "../lobby/front-page.js";
import { Unloaded } from "../notices/notices.js";
import { returnToLobby } from "../state/routes.js";
import type { Visit } from "../state/visit.js";

/** Racetrack's own pages, fetched when they are first shown. */
export function RacePages({ visit }: { visit: Visit }): JSX.Element {
  const code = useCode(() => import("../games/race/pages.js"));
  const openRoom = visit.server.mode === "online" ? (room: RoomRequest) => visit.create(room) : undefined;
  if (typeof code === "object") return <code.Pages leave={returnToLobby} openRoom={openRoom} />;
  return (
    <FrontPage visit={visit} narrow tagline={code === "loading" ? "Loading the game…" : ""}>
      {code === "failed" && <Unloaded />}
    </FrontPage>
  );
}
