import type { RoomPlan } from "./players.js";

export interface Scenario {
  readonly plan: RoomPlan;
  readonly nuisance?: "pests" | "rivals";
  /** Race rooms fill what the plan leaves of the server. */
  readonly races?: true;
}

/** About as often as a hand on a mouse changes its mind. */
export const CALM_MS = 100;
/** As often as a client sends at all. */
const RESTLESS_MS = 33;

const full = (seats: number, people: number): RoomPlan => ({ seats, people, rooms: Infinity, steerMs: RESTLESS_MS });

export const SCENARIOS: ReadonlyMap<string, Scenario> = new Map([
  ["pests", { plan: { seats: 24, people: 20, rooms: 10, steerMs: CALM_MS }, nuisance: "pests" }],
  ["rivals", { plan: { seats: 10, people: 1, rooms: 1, steerMs: CALM_MS }, nuisance: "rivals" }],
  ["races", { plan: { seats: 10, people: 5, rooms: 10, steerMs: CALM_MS }, races: true }],
  ["full-small", { plan: full(10, 1) }],
  ["full-large", { plan: full(200, 1) }],
  ["full-crowded", { plan: full(20, 20) }],
  ["full-rivals", { plan: full(10, 1), nuisance: "rivals" }],
]);
