import { byAddress, findSurplus, type HostedRoom } from "./hosted-room.js";
import type { Session } from "./session.js";

/** Nobody makes a room and sends its link in less than this. */
const MOMENT_MS = 2000;
/** Unused links that one name may have at one address. Classmates may share a name, such as "Guest". */
const LINKS_PER_MAKER = 3;
/** After so long, an empty private room gives way before the server turns anybody down. */
const STALE_MS = 5 * 60_000;

const byMaker = ({ address, creator }: HostedRoom): string => `${address} ${creator.ownName}`;

/**
 * The room that is to close so that `asker` can make one, from rooms in the order in which they were made. A private
 * room's link may be on its way to a friend. Of a series the newest goes, so a client in a loop replaces its own.
 */
export function findSpareRoom(rooms: readonly HostedRoom[], asker: Session): HostedRoom | undefined {
  const empty = rooms.filter(({ occupants }) => occupants.length === 0);
  const unused = rooms.filter(({ idleSinceMs, linkUsed, info }) => idleSinceMs !== null && !linkUsed && info.private);
  const fleeting = unused.filter(({ openedMs, idleSinceMs }) => (idleSinceMs ?? Infinity) - openedMs < MOMENT_MS);
  const staleMs = performance.now() - STALE_MS;
  return (
    empty.find(({ info }) => !info.private) ??
    findSurplus(fleeting, byMaker) ??
    empty.find(({ creator }) => creator === asker) ??
    findSurplus(fleeting, byAddress) ??
    findSurplus(
      empty.filter(({ linkUsed }) => !linkUsed),
      byMaker,
      LINKS_PER_MAKER,
    ) ??
    empty.find(({ idleSinceMs }) => (idleSinceMs ?? Infinity) < staleMs)
  );
}
