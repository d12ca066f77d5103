import { Race } from "@arcade/racetrack";
import { UsageError } from "../../../command/errors.js";
import type { Choice } from "../../../terminal/dialogs.js";
import type { Archive } from "./race-saver.js";
import type { Drivers, Order } from "./drivers.js";
import { type Library, type LoadedTrack, loadTrack, orRefusal, type TrackFile } from "./track-catalog.js";
import { Planner } from "../../../../../../packages/play/src/race/search-service.js";
import { type Asker, askDrivers } from "./setup.js";

/** One race, with its track's name and its drivers. */
export interface Heat {
  name: string;
  race: Race;
  drivers: Drivers;
  planner: Planner;
}

/** What the person wants after a race: the same once more, another track or other drivers, or no more. */
export type Sequel = "again" | "new" | "quit";

/** The game as a person meets it, line by line or on the full screen. */
export interface Frontend extends Asker {
  pickTrack(choices: readonly Choice<TrackFile>[]): Promise<TrackFile | null>;
  drive(heat: Heat): Promise<Sequel>;
}

/** What the command line has settled already. */
export interface Plan {
  library: Library;
  loaded?: LoadedTrack;
  orders: ReadonlyMap<string, Order>;
  maxRounds?: number;
  /** Where each race is saved. */
  archive?: Archive;
  /** The entry of the planner's threads. Without it, searches run in this thread. */
  workerScript?: URL;
}

/** Asks for what the plan leaves open, and runs races until the person quits. */
export async function runSession(plan: Plan, frontend: Frontend): Promise<void> {
  let { loaded: given, orders } = plan;
  for (;;) {
    const loaded = given ?? (await askTrack(plan.library, frontend));
    if (!loaded) return;
    const drivers = await askDrivers(loaded, orders, frontend);
    if (!drivers && given) return;
    if (!drivers) continue;
    const planner = new Planner(loaded.track, drivers, plan.workerScript);
    planner.warmUp();
    let sequel: Sequel;
    try {
      do {
        const race = new Race(loaded.track, { maxRounds: plan.maxRounds });
        const drive = (): Promise<Sequel> => frontend.drive({ name: loaded.name, race, drivers, planner });
        sequel = await (plan.archive?.record(loaded.name, race, drive) ?? drive());
      } while (sequel === "again");
    } finally {
      planner.close();
    }
    if (sequel === "quit") return;
    given = undefined;
    orders = new Map();
  }
}

async function askTrack(library: Library, frontend: Frontend): Promise<LoadedTrack | null> {
  for (;;) {
    const choices = library.tracks().map((value) => ({ label: value.name, note: value.about ?? value.path, value }));
    const file = await frontend.pickTrack(choices);
    const loaded = file && orRefusal(() => loadTrack(file));
    if (!(loaded instanceof UsageError)) return loaded;
    await frontend.warn(loaded.message);
  }
}
