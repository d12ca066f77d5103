import { findFault, flag, real, type SettingInfo, whole } from "./setting-table.js";

/** Every setting of a world, with its default, limits and meaning. Speeds are in board units per tick. */
export const SETTINGS = {
  boardSize: real(500, 100, 100_000, "side of the square board"),
  pellets: whole(300, 0, 1_000_000, "pellets on the board"),
  spikes: whole(20, 0, 20_000, "spikes at the start"),
  tickMs: whole(16, 1, 1000, "game time that one tick takes, in milliseconds"),
  seconds: real(300, 0.001, 86_400, "length of a match"),
  teams: whole(2, 2, 8, "number of teams"),
  freeForAll: flag(false, "make each player a team"),

  startSize: real(50, 1, 1e6, "size of a new player's cell"),
  spawnInset: real(0.1, 0, 0.5, "distance of the spawn points from the edge, as a share of the board's side"),
  spawnReach: real(150, 0, 100_000, "how far from the team's spawn point a player may start, on each axis"),
  spawnSpots: whole(16, 1, 64, "spots tried for a start; the one furthest from opponents is taken"),
  spawnSight: real(750, 1, 200_000, "distance beyond which all opponents count as equally far from a spot"),
  respawnSeconds: real(3, 0, 3600, "wait of a player who has lost every cell"),
  baseSpeed: real(0.5, 0, 50, "a cell's speed is baseSpeed + sizeSpeed / size"),
  sizeSpeed: real(25, 0, 10_000, "extra speed of small cells: see baseSpeed"),

  splitSize: real(100, 2, 1e9, "least size of a cell that splits"),
  splitSpeed: real(4, 0, 50, "launch speed of a split's half"),
  maxCells: whole(64, 1, 256, "most cells of one player"),
  mergeSeconds: real(10, 0, 3600, "wait before a cell that split or exploded can merge"),
  gatherSpeed: real(0.5, 0, 50, "least speed at which cells that can merge drift together"),
  throwSize: real(400, 2, 1e9, "least size of a cell that throws food"),
  throwShare: real(0.05, 0.001, 0.5, "share of its size that a cell throws"),
  throwSpeed: real(4.5, 0, 50, "launch speed of thrown food"),

  zoomSmallSize: real(50, 1, 1e9, "total size up to which a player takes zoomSmallShare of the screen"),
  zoomSmallShare: real(0.1, 0.01, 1, "share of the screen's shorter side that a small player takes"),
  zoomLargeSize: real(10_000, 1, 1e9, "total size from which a player takes zoomLargeShare of the screen"),
  zoomLargeShare: real(0.5, 0.01, 1, "share of the screen's shorter side that a large player takes"),
  maxAspect: real(2, 1, 8, "longest that a camera's long side may be, in short sides"),
  leaders: whole(10, 0, 100, "players on the leaderboard"),

  overhang: real(0.3, 0, 1, "share of a cell's radius that may hang over an edge"),
  pushSpeed: real(8, 0.1, 1000, "fastest that two overlapping things are pushed apart"),
  drag: real(0.05, 0.001, 1, "share of its speed that a launched thing loses each tick"),
  restSpeed: real(0.01, 0.0001, 50, "speed below which a launched thing stops"),
  preyShare: real(0.98, 0.01, 1, "a cell eats what is under this share of its own size"),
  pelletSize: real(2, 0.01, 1000, "size that a pellet gives"),
  leadMelt: real(0, 0, 1, "share of its lead over the next team that the leading team loses each second"),

  spikeSize: real(400, 1, 1e6, "size of a new spike"),
  spikeSplitSize: real(800, 2, 1e9, "size at which thrown food splits a spike"),
  spikeSpeed: real(5, 0, 50, "launch speed of a spike's half"),
  spikeLimit: whole(10, 1, 100, "spikes stop splitting at this many times their starting number"),
  explosionPieces: whole(20, 0, 255, "most pieces that an explosion takes out of a cell"),
  explosionShare: real(0.1, 0.001, 0.5, "share of the cell in the first piece; each next share is half the last"),
  explosionPieceSize: real(50, 1, 1e6, "least size of a piece"),
  explosionStopSize: real(100, 2, 1e9, "an explosion stops once the cell is under this size"),
  explosionSpeed: real(4, 0, 50, "launch speed of a piece"),
} as const;

/** A value for every name in {@link SETTINGS}. */
export type Settings = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]["default"] };

/** A setting that is unknown, of the wrong type or past its limits. The message names it and what is allowed. */
export class SettingsError extends Error {
  override readonly name = "SettingsError";
}

/** Pairs of settings of which the first must be the smaller. */
const ORDERED: readonly (readonly [keyof Settings, keyof Settings])[] = [
  ["zoomSmallSize", "zoomLargeSize"],
  ["spikeSize", "spikeSplitSize"],
  ["explosionPieceSize", "explosionStopSize"],
];

const INFOS: ReadonlyMap<string, SettingInfo> = /* @__PURE__ */ new Map(Object.entries(SETTINGS));

function assertSettings(values: object): asserts values is Settings {
  for (const [name, value] of Object.entries(values)) {
    const info = INFOS.get(name);
    if (!info)
      throw new SettingsError(`there is no setting "${name}"; the settings are ${[...INFOS.keys()].join(", ")}`);
    const fault = findFault(info, value);
    if (fault) throw new SettingsError(`${name} ${fault}`);
  }
}

/** Checks settings from any source and fills in the defaults. Throws a {@link SettingsError}. */
export function parseSettings(input: unknown = {}): Settings {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    throw new SettingsError("settings must be an object, such as { teams: 4 }");
  }
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  const values: object = Object.fromEntries([...Array.from(INFOS, ([name, info]) => [name, info.default]), ...given]);
  assertSettings(values);
  for (const [small, large] of ORDERED) {
    if (values[small] < values[large]) continue;
    throw new SettingsError(`${small} (${values[small]}) must be less than ${large} (${values[large]})`);
  }
  return Object.freeze(values);
}

/** The standard rules. */
export const DEFAULT_SETTINGS: Settings = /* @__PURE__ */ parseSettings();

/** The number of whole ticks that cover so many seconds. */
export function ticksIn(seconds: number, settings: Settings): number {
  // Rounding to microseconds first keeps 4.016 * 1000 = 4016.0000000000005 from costing a tick.
  return Math.ceil(Math.round(seconds * 1e6) / (settings.tickMs * 1000));
}
