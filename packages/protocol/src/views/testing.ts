import type { Disc, Match, View } from "@arcade/agar-engine";
import { radiusOf } from "@arcade/agar-engine";
import { expect } from "vitest";

type Thing = Disc & { id: number };

export function run(match: Match, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) match.step();
}

/** Half a step of a pellet's place, which is the coarsest number on the wire. */
const ROUNDING = 1 / 16 + 1e-9;

function isNear(got: unknown, wanted: unknown): boolean {
  if (typeof got === "number" && typeof wanted === "number") return Math.abs(got - wanted) <= ROUNDING;
  if (typeof got !== "object" || typeof wanted !== "object" || !got || !wanted) return got === wanted;
  const values = new Map(Object.entries(got));
  const entries = Object.entries(wanted);
  return values.size === entries.length && entries.every(([key, value]) => isNear(values.get(key), value));
}

function expectNear(got: unknown, wanted: unknown): void {
  if (!isNear(got, wanted)) expect(got).toEqual(wanted);
}

/** Holds a decoded view to the engine's own: all that the camera shows is there, and all that is there is on the board. */
export function expectPicture(got: View, wanted: View, board: View): void {
  for (const kind of ["cells", "spikes", "food"] as const) {
    const held = new Map<number, Thing>(got[kind].map((thing) => [thing.id, thing]));
    const real = new Map<number, Thing>(board[kind].map((thing) => [thing.id, thing]));
    expect(held.size).toBe(got[kind].length);
    for (const thing of wanted[kind]) expectNear(held.get(thing.id), thing);
    for (const thing of got[kind]) expectNear(thing, real.get(thing.id));
  }
  const { camera } = wanted;
  const margin = Math.min(camera.width, camera.height) / 5;
  const isFar = ({ x, y, size }: Disc) =>
    Math.max(Math.abs(x - camera.x) - camera.width / 2, Math.abs(y - camera.y) - camera.height / 2) >
    margin + radiusOf(size);
  expect(got.cells.filter((cell) => cell.owner !== got.player?.id && isFar(cell))).toEqual([]);
  expectNear(got.camera, camera);
  const exact = ({ tick, secondsLeft, boardSize, watching, players, player }: View) => [
    [tick, secondsLeft, boardSize, watching, players],
    [player?.id, player?.name, player?.team, player?.respawnSeconds],
  ];
  expect(exact(got)).toEqual(exact(wanted));
  const sizeError = Math.abs((got.player?.size ?? 0) - (wanted.player?.size ?? 0));
  expect(sizeError).toBeLessThanOrEqual(ROUNDING * wanted.cells.length);
  expectNear(got.result, wanted.result);
}

export function expectScores(got: View, wanted: View): void {
  expectNear([got.scores, got.leaderboard, got.player?.rank], [wanted.scores, wanted.leaderboard, wanted.player?.rank]);
}
