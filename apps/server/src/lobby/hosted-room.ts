import { type Place, Room, type RoomCost } from "@arcade/rooms";
import type { ServerSettings } from "../config/settings.js";
import type { Session } from "./session.js";

/** The last of these that shares its key with `allowed` earlier ones. */
export function findSurplus<Item>(
  items: readonly Item[],
  readKey: (item: Item) => string,
  allowed = 1,
): Item | undefined {
  const counts = new Map<string, number>();
  let surplus: Item | undefined;
  for (const item of items) {
    const earlier = counts.get(readKey(item)) ?? 0;
    counts.set(readKey(item), earlier + 1);
    if (earlier >= allowed) surplus = item;
  }
  return surplus;
}

export const byAddress = ({ address }: { readonly address: string }): string => address;

/** A room on a server, where people have addresses and can drop. */
export class HostedRoom extends Room<Session> {
  /** The address whose share of rooms this is one of. */
  readonly address = this.creator.address;
  /** These times are by `performance.now()`. */
  readonly openedMs = performance.now();
  /** Since when nobody has been connected, or null while somebody is. */
  idleSinceMs: number | null = null;
  /** Whether anybody has come, or looked in, by its code. */
  linkUsed = false;

  constructor(
    readonly cost: RoomCost,
    ...room: ConstructorParameters<typeof Room<Session>>
  ) {
    super(...room);
  }

  /** Follows any change in who is connected. */
  noteUse(): void {
    if (this.occupants.some(({ connected }) => connected)) this.idleSinceMs = null;
    else this.idleSinceMs ??= performance.now();
  }

  /**
   * Frees a place for a newcomer who would find none, if several are kept for people of one address who have only
   * just come: joining and dropping must not hold a room. The one who came last has the least to lose.
   */
  makeWay(watch: boolean, { graceSeconds, maxPeople }: ServerSettings): void {
    const { players, seats } = this.info;
    const settledMs = performance.now() - graceSeconds * 1000;
    const dropped = this.occupants.filter(({ connected, enteredMs }) => !connected && enteredMs > settledMs);
    const needsSeat = !watch && players >= seats;
    const seated = needsSeat ? dropped.filter((one) => this.places.get(one)?.role === "player") : [];
    const surplus =
      findSurplus(seated, byAddress) ?? (this.places.size >= maxPeople ? findSurplus(dropped, byAddress) : undefined);
    if (surplus) this.remove(surplus);
  }

  protected override seat(session: Session, place: Place): void {
    super.seat(session, place);
    session.room = this;
    session.enteredMs = performance.now();
  }

  protected override unseat(session: Session): void {
    super.unseat(session);
    session.room = null;
  }
}
