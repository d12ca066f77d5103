import * as v from "valibot";
import { SEATS } from "../settings/seats.js";
import { parseSettings, SETTINGS, type Settings, SettingsError, ticksIn } from "../settings/settings.js";
import type { PlayerId } from "../view/view.js";
import { type Entry, readEntries } from "./entries.js";
import { damaged, END, type FileRecord, INPUTS, ReplayError, readRecords, SETUP } from "./records.js";

/** Somebody who played in a recorded round. */
export interface RecordedPlayer {
  readonly id: PlayerId;
  readonly name: string;
  /** False for a bot that filled a free seat. */
  readonly person: boolean;
}

/** A join searches the board, so their number is bounded. A full round starts with two a seat: a bot, then a person. */
const MOST_JOINS_PER_TICK = 3 * SEATS.max;
const MOST_JOINS = 1_000_000;

/** The rules that came after the first replays, turned off: one that does not name them was played without them. */
const LATER_RULES_OFF: Partial<Settings> = { gatherSpeed: 0 };

const SETTING_NAME = /^\w{1,64}$/;
const SETUP_SCHEMA = v.strictObject({ seed: v.pipe(v.number(), v.safeInteger()), settings: v.looseObject({}) });

/** Runs a step of reading a record, and turns its refusal into an error that says where the record is. */
function within<Result>({ at }: FileRecord, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError || error instanceof SettingsError) throw damaged(at, error.message);
    if (error instanceof SyntaxError || v.isValiError(error)) throw damaged(at, "it is not a seed and settings");
    throw error;
  }
}

function readSetup({ kind, payload }: FileRecord): { seed: number; settings: Settings } {
  if (kind !== SETUP) throw new RangeError("the settings must come first");
  const { seed, settings } = v.parse(SETUP_SCHEMA, JSON.parse(new TextDecoder().decode(payload)));
  // The record's checksum is sound, so a name that we lack was written on purpose.
  const unknown = Object.keys(settings).find(
    (name: string) => SETTING_NAME.test(name) && !Object.hasOwn(SETTINGS, name),
  );
  if (unknown) throw new ReplayError(`was made by a newer Arcade, which has the setting "${unknown}": update Arcade`);
  return { seed, settings: parseSettings({ ...LATER_RULES_OFF, ...settings }) };
}

/** What a replay file holds. All of it is checked here, without running the match, so that playing cannot fail. */
export class Contents {
  readonly seed: number;
  readonly settings: Settings;
  readonly players: RecordedPlayer[] = [];
  ticks = 0;
  /** Null if the file was cut before its end. */
  hash: string | null = null;
  private readonly payloads: Uint8Array[] = [];
  private readonly lastTick: number;
  private readonly present = new Set<PlayerId>();
  private joinsInTick = 0;

  constructor(bytes: Uint8Array) {
    const records = readRecords(bytes);
    const first = records.next();
    if (first.done) throw new ReplayError("was cut off before the match began: there is nothing to play");
    const { seed, settings } = within(first.value, () => readSetup(first.value));
    this.seed = seed;
    this.settings = settings;
    this.lastTick = ticksIn(settings.seconds, settings);
    for (const record of records) within(record, () => this.read(record));
  }

  /** Whether the recording goes on until time is up. */
  get reachesResult(): boolean {
    return this.ticks === this.lastTick;
  }

  *entries(): Generator<Entry> {
    for (const payload of this.payloads) yield* readEntries(payload);
  }

  private read({ kind, payload }: FileRecord): void {
    if (kind === END) {
      this.hash = new TextDecoder().decode(payload);
      if (!/^[0-9a-f]{16}$/.test(this.hash)) throw new RangeError("it holds no hash");
    } else if (kind === INPUTS && payload.length > 0) {
      for (const entry of readEntries(payload)) this.check(entry);
      this.payloads.push(payload);
    } else throw new RangeError("it holds neither inputs nor the end");
  }

  private check(entry: Entry): void {
    if (this.reachesResult) throw new RangeError("it goes on after time is up");
    if (entry.type === "tick") {
      if (this.players.length === 0) throw new RangeError("a tick runs before anybody has joined");
      this.ticks++;
      this.joinsInTick = 0;
    } else if (entry.type === "join") this.admit(entry.name, entry.person ?? false);
    else if (!this.present.has(entry.player)) throw new RangeError(`player ${entry.player} is not in the match`);
    else if (entry.type === "leave") this.present.delete(entry.player);
  }

  private admit(name: string, person: boolean): void {
    const id = this.players.length + 1;
    this.players.push({ id, name, person });
    this.present.add(id);
    if (this.present.size > SEATS.max) throw new RangeError(`it passes the limit of ${SEATS.max} players at once`);
    if (id > MOST_JOINS) throw new RangeError(`it passes the limit of ${MOST_JOINS} joins`);
    if (++this.joinsInTick > MOST_JOINS_PER_TICK) {
      throw new RangeError(`it passes the limit of ${MOST_JOINS_PER_TICK} joins in one tick`);
    }
  }
}
