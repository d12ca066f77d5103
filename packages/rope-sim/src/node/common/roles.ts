import * as v from "valibot";
import { coachName, ENTITIES, type EntityName, REGIONS, type RegionName, TEAMS, type Team } from "../../game/cast.js";

/** A part's role in a match: anything that can have a thread or a process of its own. */
export type RoleName = EntityName | RegionName | "registry";

/** The parts that bind their names in the registry. */
export type MemberName = EntityName | RegionName;

export const MEMBERS: readonly MemberName[] = [...REGIONS, ...ENTITIES];

/** The 18 parts of a match across machines: the registry, the four regions and the 13 entities. */
export const ROLES: readonly RoleName[] = ["registry", ...MEMBERS];

export const memberSchema = v.picklist(MEMBERS);

/** Whether a part of a match has this name. */
export function isRole(name: string): name is RoleName {
  return ROLES.some((role) => role === name);
}

export function isRegion(name: string): name is RegionName {
  return REGIONS.some((region) => region === name);
}

/** The team that a part coaches, if it is a coach. */
export function teamCoachedBy(name: RoleName): Team | undefined {
  return TEAMS.find((team) => coachName(team) === name);
}
