import { type Place, Room, type RoomCost } from "@arcade/rooms";
import type { ServerSettings } from "../config/settings.js";
import type { Session } from "./session.js";

/** The last of these people who shares an address with an earlier one. */
function findSurplus(people: readonly Session[]): Session | undefined {
  const addresses = people.map(({ address }) => address);
  return people.filter(({ address }, index) => addresses.indexOf(address) < index).at(-1);
}

/** A room on a server, where people have addresses and can drop. */
export class HostedRoom extends Room<Session> {
  /** The address whose share of rooms this is one of. */
  readonly address = this.creator.address;

  constructor(
    readonly cost: RoomCost,
    ...room: ConstructorParameters<typeof Room<Session>>
  ) {
    super(...room);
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
    const surplus = findSurplus(seated) ?? (this.places.size >= maxPeople ? findSurplus(dropped) : undefined);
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
