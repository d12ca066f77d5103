import * as v from "valibot";
import { RopeError } from "../common/error.js";

/** The log has two digits for each figure. */
const LARGEST_FIGURE = 99;

/** The figures of the rules. `SETTINGS` has each one's default. */
export interface Settings {
  /** Games in a match. */
  readonly games: number;
  /** Ends the match once a team cannot be caught. */
  readonly stopWhenDecided: boolean;
  /** The most trials in a game. */
  readonly trials: number;
  /** Units from the middle at which the mark ends a game. */
  readonly knockOut: number;
  /** Whether a trial moves the mark by the lead in strength, or always by 1. */
  readonly shift: "proportional" | "unit";
  /** The lead for each unit of a proportional shift, which is rounded up. */
  readonly strengthPerUnit: number;
  /** The lowest starting strength. */
  readonly minStrength: number;
  /** The highest starting strength. */
  readonly maxStrength: number;
  /** The largest gap between the teams' starting totals. */
  readonly maxImbalance: number;
  /** Strength lost by pulling in a trial. */
  readonly fatigue: number;
  /** Strength gained by sitting a trial out. */
  readonly recovery: number;
}

/** Every setting's default and meaning, by name. */
export const SETTINGS: {
  readonly [Name in keyof Settings]: { readonly default: Settings[Name]; readonly description: string };
} = {
  games: { default: 3, description: "games in a match" },
  stopWhenDecided: { default: false, description: "end the match once a team cannot be caught" },
  trials: { default: 6, description: "most trials in a game" },
  knockOut: { default: 4, description: "units from the middle at which the mark ends a game" },
  shift: { default: "proportional", description: "how far a trial moves the mark: proportional or unit" },
  strengthPerUnit: { default: 5, description: "lead in strength for each unit of a proportional shift" },
  minStrength: { default: 10, description: "lowest starting strength" },
  maxStrength: { default: 19, description: "highest starting strength" },
  maxImbalance: { default: 2, description: "largest gap between the teams' starting totals" },
  fatigue: { default: 1, description: "strength lost by pulling in a trial" },
  recovery: { default: 1, description: "strength gained by sitting a trial out" },
};

function figure(least: number, fallback: number): v.GenericSchema<number | undefined, number> {
  const rule = `must be a whole number from ${least} to ${LARGEST_FIGURE}`;
  const range = v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(LARGEST_FIGURE, rule));
  return v.optional(range, fallback);
}

const schema = v.strictObject({
  games: figure(1, SETTINGS.games.default),
  stopWhenDecided: v.optional(v.boolean("must be true or false"), SETTINGS.stopWhenDecided.default),
  trials: figure(1, SETTINGS.trials.default),
  knockOut: figure(1, SETTINGS.knockOut.default),
  shift: v.optional(v.picklist(["proportional", "unit"], "must be proportional or unit"), SETTINGS.shift.default),
  strengthPerUnit: figure(1, SETTINGS.strengthPerUnit.default),
  minStrength: figure(0, SETTINGS.minStrength.default),
  maxStrength: figure(0, SETTINGS.maxStrength.default),
  maxImbalance: figure(0, SETTINGS.maxImbalance.default),
  fatigue: figure(0, SETTINGS.fatigue.default),
  recovery: figure(0, SETTINGS.recovery.default),
});

function explain(issue: v.BaseIssue<unknown>): string {
  const name = v.getDotPath(issue);
  if (name === null) return `the settings must be an object, not ${issue.received}`;
  if (Object.hasOwn(SETTINGS, name)) return `setting ${name} ${issue.message}, not ${issue.received}`;
  return `there is no setting ${JSON.stringify(name)}: choose from ${Object.keys(SETTINGS).join(", ")}`;
}

/** Checks some settings and fills in the rest. Throws a `RopeError` that names the setting at fault. */
export function parseSettings(changes: unknown = {}): Settings {
  const parsed = v.safeParse(schema, changes);
  if (!parsed.success) throw new RopeError("bad-setting", explain(parsed.issues[0]));
  const { minStrength, maxStrength } = parsed.output;
  if (minStrength > maxStrength) {
    throw new RopeError("bad-setting", `minStrength (${minStrength}) must not exceed maxStrength (${maxStrength})`);
  }
  return Object.freeze(parsed.output);
}
