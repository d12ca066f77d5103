// What a view costs the server in time and a client in bytes, beside the engine's own view sent as JSON.
import { type PlayerId, World } from "@arcade/agar-engine";
import { ViewEncoder } from "@arcade/protocol/server";

const PLAYERS = 1000;
const BOARD = { boardSize: 3536, pellets: 25_000, spikes: 500, freeForAll: true };
const SECONDS = 20;
const VIEWS_PER_SECOND = 20;
const SMALLEST = 50;
const LARGEST = 450;
const SPLITS_PER_SECOND = 0.1;
/** JSON is slow, so the baseline takes one round of views in so many. */
const BASELINE_EVERY = 20;

const world = new World(BOARD);
const { state } = world;
const anywhere = (): number => state.random.next() * BOARD.boardSize;

/** Moves a player's first cell to a random place and gives it a random size. */
function scatter(id: PlayerId): void {
  const [cell] = state.players.get(id).cells;
  state.bodies.x[cell] = anywhere();
  state.bodies.y[cell] = anywhere();
  state.bodies.resize(cell, SMALLEST + state.random.next() * (LARGEST - SMALLEST));
  state.grid.invalidate();
}

function microsecondsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

const clients = Array.from({ length: PLAYERS }, (_, index) => ({
  id: world.join(`Player ${index}`),
  encoder: new ViewEncoder(),
  alive: false,
}));
const ticksPerSecond = Math.round(1000 / world.settings.tickMs);

function step(): void {
  for (const client of clients) {
    const alive = state.players.get(client.id).cells.length > 0;
    if (alive && !client.alive) scatter(client.id);
    client.alive = alive;
    if (world.tick > 0 && (world.tick + client.id) % ticksPerSecond !== 0) continue;
    world.aim(client.id, anywhere(), anywhere());
    if (state.random.next() < SPLITS_PER_SECOND) world.split(client.id);
  }
  world.step();
}

const binary = { views: 0, microseconds: 0, bytes: 0 };
const json = { ...binary };

function measure(tally: typeof binary, bytesFor: (client: (typeof clients)[number]) => number): void {
  tally.views += PLAYERS;
  tally.microseconds += microsecondsOf(() => {
    for (const client of clients) tally.bytes += bytesFor(client);
  });
}

for (let round = 1; round <= SECONDS * VIEWS_PER_SECOND; round++) {
  while (world.tick * world.settings.tickMs < (round * 1000) / VIEWS_PER_SECOND) step();
  measure(binary, ({ id, encoder }) => encoder.encode(world, id).length);
  if (round % BASELINE_EVERY !== 0) continue;
  measure(json, ({ id }) => JSON.stringify({ ...world.view(id), settings: undefined }).length);
}

console.log(`${PLAYERS} players, ${SECONDS} s: ${world.meals} meals, ${state.bodies.count} bodies at the end`);
for (const [name, { views, microseconds, bytes }] of Object.entries({ binary, json })) {
  const kilobytes = ((bytes / views) * VIEWS_PER_SECOND) / 1000;
  console.log(`${name}: ${(microseconds / views).toFixed(1)} µs of CPU a view, ${kilobytes.toFixed(2)} kB/s a client`);
}
