import { describeRoom, GAME_OFFERS, hasSeat } from "@arcade/play/lobby";
import type { RoomInfo } from "@arcade/protocol";
import type { JSX } from "preact";
import { returnToLobby } from "../state/routes.js";
import type { Visit } from "../state/visit.js";
import { FrontPage, GamePicture, NameField } from "./front-page.js";
import { RoomTitle } from "./room-list.js";

/** What shows between opening a link and the server's answer. */
export function Entering({ visit }: { visit: Visit }): JSX.Element {
  return (
    <FrontPage visit={visit} tagline="Opening the game…" narrow>
      {visit.server.trouble && (
        <button type="button" class="instead" onClick={returnToLobby}>
          Play the computer instead
        </button>
      )}
    </FrontPage>
  );
}

/** What a first visit by a room's link shows: the room, and the ways into it. Enter takes the way that the link names. */
export function Invitation({ visit, room, watch }: { visit: Visit; room: RoomInfo; watch: boolean }): JSX.Element {
  const seatIsFree = hasSeat(room);
  const watches = watch || !seatIsFree;
  const describeWay = (watching: boolean): string => (watching ? "Watch" : "Join the game");
  return (
    <FrontPage visit={visit} tagline={watch ? "You are invited to watch." : "You are invited to a game."} narrow>
      <section class="card invitation-room">
        <GamePicture game={room.game} />
        <h2>
          <RoomTitle room={room} />
        </h2>
        <p>{seatIsFree ? GAME_OFFERS[room.game].pitch : "No seat is free, but you can watch."}</p>
        <p class="muted">{describeRoom(room)}</p>
      </section>
      <form
        class="naming"
        onSubmit={(event) => {
          event.preventDefault();
          visit.join(room.code, watch);
        }}
      >
        <NameField name={visit.name} />
        <div class="invitation-ways">
          <button type="submit" class="primary">
            {describeWay(watches)}
          </button>
          {seatIsFree && (
            <button type="button" onClick={() => visit.join(room.code, !watch)}>
              {describeWay(!watch)}
            </button>
          )}
        </div>
      </form>
    </FrontPage>
  );
}
