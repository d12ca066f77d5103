import type { RoomCost } from "@arcade/rooms";

/** Somebody in a room, or whose place in it is kept. */
interface Occupant {
  readonly address: string;
  readonly connected: boolean;
}

/** All that admission knows of a room. Its occupants are in the order in which they came. */
export interface Occupancy {
  readonly cost: RoomCost;
  readonly occupants: readonly Occupant[];
}

/** The most load that the server, and each address, may have. */
export interface Budget {
  readonly server: number;
  share(address: string): number;
  /** The most that is set aside for the dropped people of one address, even one whose share has no limit. */
  readonly kept: number;
}

/** The part of a budget that rooms may start in. The rest is for friends who join rooms that are running. */
const FOR_NEW_ROOMS = 0.95;

/** Each person's cost falls to their address, and a room's own to that of whoever has been in it longest. */
function loadByAddress(rooms: readonly Occupancy[], withDropped: boolean): Map<string, number> {
  const loads = new Map<string, number>();
  const charge = ({ address }: Occupant, cost: number): unknown => loads.set(address, (loads.get(address) ?? 0) + cost);
  for (const { cost, occupants } of rooms) {
    const present = withDropped ? occupants : occupants.filter(({ connected }) => connected);
    if (present.length > 0) charge(present.find(({ connected }) => connected) ?? present[0], cost.room);
    for (const occupant of present) charge(occupant, cost.person);
  }
  return loads;
}

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

/** What the rooms cost now. One with nobody connected stands still, and costs nothing. */
export function runningLoad(rooms: readonly Occupancy[]): number {
  return sum(loadByAddress(rooms, false).values());
}

/** The load, with what is set aside for dropped people to come back to: never more than their address's share. */
function bookedLoad(rooms: readonly Occupancy[], budget: Budget): number {
  const running = loadByAddress(rooms, false);
  return sum(
    [...loadByAddress(rooms, true)].map(([address, load]) => {
      const used = running.get(address) ?? 0;
      return Math.max(used, Math.min(load, budget.share(address), used + budget.kept));
    }),
  );
}

/** The budget that would be overrun if `person` went from where they are into `target`, which may be a new room. */
export function findOverrun(
  rooms: readonly Occupancy[],
  person: Occupant,
  target: Occupancy,
  address: string,
  budget: Budget,
): "address" | "server" | undefined {
  const without = ({ cost, occupants }: Occupancy): Occupancy => ({
    cost,
    occupants: occupants.filter((other) => other !== person),
  });
  const after = [
    ...rooms.filter((room) => room !== target).map(without),
    { cost: target.cost, occupants: [...without(target).occupants, { address, connected: true }] },
  ];
  const part = target.occupants.length === 0 ? FOR_NEW_ROOMS : 1;
  // A move that adds nothing is always allowed. Sums in another order differ in their last digits.
  const overruns = (limit: number, measure: (state: readonly Occupancy[]) => number): boolean =>
    measure(after) > Math.max(limit * part, measure(rooms)) + 1e-6;

  if (overruns(budget.share(address), (state) => loadByAddress(state, false).get(address) ?? 0)) return "address";
  const full = overruns(budget.server, runningLoad) || overruns(budget.server, (state) => bookedLoad(state, budget));
  return full ? "server" : undefined;
}
