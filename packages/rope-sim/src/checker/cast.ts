import type { Role } from "./vocabulary.js";

export const TRIO = 3;

/** The 13 entities in the order of a row's columns. */
export const CAST: readonly { readonly name: string; readonly role: Role }[] = [
  { name: "referee", role: "referee" },
  ...[1, 2].flatMap((team) => [
    { name: `coach ${team}`, role: "coach" as const },
    ...[1, 2, 3, 4, 5].map((number) => ({ name: `contestant ${number} of team ${team}`, role: "contestant" as const })),
  ]),
];

/** Each team's contestants, as places in `CAST`. */
export const MEMBERS = [
  [2, 3, 4, 5, 6],
  [8, 9, 10, 11, 12],
];
export const CONTESTANTS = MEMBERS.flat();

export function isUp(state: string): boolean {
  return state === "SIP" || state === "DYB";
}
