import type { CoachName } from "@arcade/rope-sim";
import type { Profile, RaceEntry } from "./format.js";

/** Gives a profile with something more in it. It may be applied again, to what another game has stored meanwhile. */
export type Change = (profile: Profile) => Profile;

export type Outcome = "won" | "lost" | "drawn";

/** What results are counted under. */
export type Contest = "agar" | `rope/${CoachName}`;

const KEPT_SIZES = 5;

export function rememberName(name: string): Change {
  return (profile) => ({ ...profile, name });
}

/** Each form has keys of its own, such as "menu/Agar/Bots". Text too long for the format is not remembered. */
export function rememberChoices(choices: Readonly<Record<string, string>>): Change {
  const fitting = Object.entries(choices).filter(([, value]) => value.length <= 500);
  return (profile) => ({ ...profile, choices: { ...profile.choices, ...Object.fromEntries(fitting) } });
}

/** Keeps the shorter run. What either entry knows of the track is kept. */
export function addRun(entry: RaceEntry): Change {
  return (profile) => {
    const old = profile.race.find(({ id }) => id === entry.id);
    if (!old) return { ...profile, race: [...profile.race, entry] };
    const better = entry.run.length < old.run.length ? entry : old;
    const merged = { ...better, best: old.best ?? entry.best, day: old.day ?? entry.day };
    return { ...profile, race: profile.race.map((other) => (other === old ? merged : other)) };
  };
}

export function findOutcome(winner: number | null, ownTeam: number): Outcome {
  return winner === null ? "drawn" : winner === ownTeam ? "won" : "lost";
}

function addResult(profile: Profile, contest: Contest, outcome: Outcome): Profile {
  const key = `${contest}/${outcome}`;
  const own = profile.tallies[profile.id] ?? {};
  return { ...profile, tallies: { ...profile.tallies, [profile.id]: { ...own, [key]: (own[key] ?? 0) + 1 } } };
}

/** A whole match of a person against a built-in coach. */
export function addRopeMatch(coach: CoachName, outcome: Outcome): Change {
  return (profile) => addResult(profile, `rope/${coach}`, outcome);
}

function addSizes(profile: Profile, more: Profile["sizes"]): Profile {
  const distinct = new Map([...profile.sizes, ...more].map((entry) => [`${entry.size} ${entry.date}`, entry]));
  const sizes = [...distinct.values()].sort(
    (one, other) => other.size - one.size || one.date.localeCompare(other.date),
  );
  return { ...profile, sizes: sizes.slice(0, KEPT_SIZES) };
}

export function addAgarResult(outcome: Outcome): Change {
  return (profile) => addResult(profile, "agar", outcome);
}

/** The largest that a person was in one round. */
export function addAgarSize(peak: number, date: string): Change {
  return (profile) => addSizes(profile, [{ size: Math.round(peak), date }]);
}

/** Keeps the better of each, however often it is applied. The runs of `other` must have been replayed. */
export function mergeProfile(other: Profile): Change {
  return (profile) => {
    const tallies = new Map(Object.entries(profile.tallies));
    for (const [origin, counts] of Object.entries(other.tallies)) {
      const larger = new Map(Object.entries(tallies.get(origin) ?? {}));
      for (const [key, amount] of Object.entries(counts)) larger.set(key, Math.max(amount, larger.get(key) ?? 0));
      tallies.set(origin, Object.fromEntries(larger));
    }
    const merged = {
      ...addSizes(profile, other.sizes),
      name: profile.name || other.name,
      choices: { ...other.choices, ...profile.choices },
      tallies: Object.fromEntries(tallies),
    };
    return other.race.reduce((sum, entry) => addRun(entry)(sum), merged);
  };
}
