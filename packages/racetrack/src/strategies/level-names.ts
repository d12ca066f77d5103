/** From the weakest. */
export const LEVELS = ["easy", "normal", "perfect"] as const;

/** How well an `opponent` drives. */
export type Level = (typeof LEVELS)[number];

/** The rival of somebody who has not chosen one. */
export const DEFAULT_LEVEL: Level = "easy";
