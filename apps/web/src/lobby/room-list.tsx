import { describeRoom, GAME_OFFERS, hasSeat } from "@arcade/play/lobby";
import type { RoomInfo } from "@arcade/protocol";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Visit } from "../state/visit.js";

export function RoomTitle({ room }: { room: RoomInfo }): JSX.Element {
  return (
    <>
      <bdi>{room.host}</bdi>'s {GAME_OFFERS[room.game].title}
    </>
  );
}

/** Rows keep their places, and new ones come last. While pointed at, even a closed room's row stays. */
function useSteadyRows(open: ReadonlyMap<string, RoomInfo>, pointedAt: boolean): RoomInfo[] {
  const { current: rows } = useRef(new Map<string, RoomInfo>());
  for (const code of rows.keys()) if (!pointedAt && !open.has(code)) rows.delete(code);
  for (const [code, room] of open) rows.set(code, room);
  return [...rows.values()];
}

export function RoomList({ visit }: { visit: Visit }): JSX.Element {
  const [pointedAt, setPointedAt] = useState(false);
  const open = new Map(visit.server.rooms.value.map((room) => [room.code, room]));
  const isOnline = visit.server.mode === "online";
  const rows = useSteadyRows(open, pointedAt && isOnline);
  return (
    <section class="card">
      <h2>Open rooms</h2>
      {rows.length === 0 && (
        <p class="rooms-empty muted">
          {isOnline ? "No rooms yet. Start one, and send a friend its link." : "Rooms need the server."}
        </p>
      )}
      <ul class="rooms" onPointerEnter={() => setPointedAt(true)} onPointerLeave={() => setPointedAt(false)}>
        {rows.map((room) => (
          <li key={room.code}>
            <div>
              <strong>
                <RoomTitle room={room} />
              </strong>
              <small class="muted">{open.has(room.code) ? describeRoom(room) : "This room has closed."}</small>
            </div>
            {["Join", "Watch"].map((way) => (
              <button
                key={way}
                type="button"
                aria-label={`${way} ${room.host}'s ${room.game} room`}
                disabled={!open.has(room.code) || (way === "Join" && !hasSeat(room))}
                onClick={() => visit.join(room.code, way === "Watch")}
              >
                {way}
              </button>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
