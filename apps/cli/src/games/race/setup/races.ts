import { type NextAction, RaceSession, type SearchService } from "@arcade/play/race";
import { Race, type Run } from "@arcade/racetrack";
import type { Order } from "./drivers.js";
import { type Asker, askDrivers, askTrack } from "./questions.js";
import type { RaceSaver } from "./race-saver.js";
import type { LoadedTrack, TrackCatalog } from "./track-catalog.js";

type Drive = (session: RaceSession, ghost?: Run) => Promise<NextAction>;

/** What the command line has settled already. */
export interface RaceSettings {
  catalog: TrackCatalog;
  loaded?: LoadedTrack;
  orders: ReadonlyMap<string, Order>;
  maxRounds?: number;
  saver?: RaceSaver;
  searches: SearchService;
}

/** Has `asker` settle what is open, and has `drive` show races until the person quits. */
export async function runRaces(settings: RaceSettings, drive: Drive, asker?: Asker): Promise<void> {
  const { catalog, maxRounds, saver, searches } = settings;
  let { loaded: given, orders } = settings;
  let loaded: LoadedTrack | null | undefined;
  for (;;) {
    loaded = given ?? (asker && (await askTrack(catalog, asker, loaded ?? undefined)));
    if (!loaded) return;
    const drivers = await askDrivers(loaded, orders, searches, asker);
    if (!drivers && given) return;
    if (!drivers) continue;
    let next: NextAction;
    do {
      const session = new RaceSession(loaded.name, new Race(loaded.track, { maxRounds }), drivers, searches);
      const { run } = loaded;
      next = await (saver?.record(session.name, session.race, () => drive(session, run)) ?? drive(session, run));
    } while (next === "again");
    if (next === "quit") return;
    given = undefined;
    orders = new Map();
  }
}
