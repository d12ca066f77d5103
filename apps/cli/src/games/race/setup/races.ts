import { createProfile, type ProfileKeeper } from "@arcade/play/profile";
import { type NextAction, RaceSession, type SearchService } from "@arcade/play/race";
import { leaveAlone, Race, type Run } from "@arcade/racetrack";
import { type RaceBotOptions, withBots } from "./bot-drivers.js";
import { checkCar, type Order } from "./drivers.js";
import { type Asker, askDrivers, type Question } from "./questions.js";
import type { RaceSaver } from "./race-saver.js";
import type { LoadedTrack, TrackCatalog, TrackFile } from "./track-catalog.js";
import { askTrack, listRaceTracks, listTrialTracks } from "./track-questions.js";

type Drive = (session: RaceSession, ghost?: Run) => Promise<NextAction>;

/** What the command line has settled already. */
export interface RaceSettings {
  catalog: TrackCatalog;
  loaded?: LoadedTrack;
  orders: ReadonlyMap<string, Order>;
  /** Whether the races are time trials. */
  alone?: boolean;
  keeper?: ProfileKeeper;
  maxRounds?: number;
  saver?: RaceSaver;
  searches: SearchService;
  bots?: RaceBotOptions;
}

/** The track with one car: the one that `--car` names, else that of a link's run, else the first. A person drives it by default. */
function makeTrial(
  loaded: LoadedTrack,
  orders: RaceSettings["orders"],
): { loaded: LoadedTrack; orders: RaceSettings["orders"] } {
  const [car = loaded.run?.car ?? loaded.track.cars[0].id] = orders.keys();
  checkCar(loaded, car);
  return {
    loaded: { ...loaded, track: leaveAlone(loaded.track, car) },
    orders: new Map([[car, orders.get(car) ?? { name: "user" }]]),
  };
}

/** Has `asker` settle what is open, and has `drive` show races until the person quits. */
export async function runRaces(settings: RaceSettings, drive: Drive, asker?: Asker): Promise<void> {
  const { catalog, alone, keeper, maxRounds, saver, searches, bots = {} } = settings;
  let { loaded: given, orders } = settings;
  let loaded: LoadedTrack | null | undefined;
  const listTracks = async (): Promise<Question<TrackFile>> =>
    alone ? listTrialTracks(catalog, keeper?.profile ?? createProfile(""), searches) : listRaceTracks(catalog);
  for (;;) {
    loaded = given ?? (asker && (await askTrack(await listTracks(), asker, loaded ?? undefined)));
    if (!loaded) return;
    const entry = alone ? makeTrial(loaded, orders) : { loaded, orders };
    const drivers = await askDrivers(entry.loaded, entry.orders, searches, asker);
    if (!drivers && given) return;
    if (!drivers) continue;
    const { name, track, run } = entry.loaded;
    let next: NextAction;
    do {
      const race = new Race(track, { maxRounds });
      next = await withBots(race, drivers, bots, (askBot) => {
        const session = new RaceSession(name, race, drivers, searches, askBot);
        return saver?.record(name, race, () => drive(session, run)) ?? drive(session, run);
      });
    } while (next === "again");
    if (next === "quit") return;
    given = undefined;
    orders = new Map();
  }
}
