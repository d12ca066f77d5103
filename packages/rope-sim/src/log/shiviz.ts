import { ENTITIES, type EntityName, type RegionName } from "../game/cast.js";
import type { Action, MatchEvent } from "../game/events.js";
import { describeGame, describeMatch } from "./log.js";
import { VectorClock } from "./vector-clock.js";

/** The pattern by which ShiViz reads an event, and a blank line for "one run only". */
const HEADER = "(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)\n\n";

/** Actions that follow a wait in another region, each with the action that ends the wait. Waking is no event. */
const WAITS_FOR: Readonly<Partial<Record<Action, Action>>> = {
  informReferee: "followCoachAdvice",
  startTrial: "informReferee",
  seatDown: "assertTrialDecision",
  declareGameWinner: "reviewNotes",
};

/** A coach waits for that team's three alone, so each team's standing up is kept apart. */
function signalName(action: Action, entity: EntityName): string {
  return action === "followCoachAdvice" ? `${action} ${entity.split("-")[1]}` : action;
}

function describe({ action, region, snapshot }: MatchEvent): string {
  const { game, trial, position, games } = snapshot;
  const call = `${region}.${action}`;
  if (action === "declareGameWinner") return `${call}: ${describeGame(games[games.length - 1], game)}`;
  if (action === "declareMatchWinner") return `${call}: ${describeMatch(snapshot)}`;
  if (action === "openMatch") return call;
  return action === "announceNewGame"
    ? `${call}: game ${game}`
    : `${call}: game ${game}, trial ${trial}, mark ${position}`;
}

/**
 * Returns a function that turns one match's events, given in order, into the text of a ShiViz log. An event follows
 * its entity's last, its region's last and the one that it waited for. The clocks of `rmi` are not used: they count
 * calls that are no events, and ShiViz refuses a count that skips.
 */
export function shivizFormatter(): (event: MatchEvent) => string {
  const clocks = ENTITIES.map(() => new VectorClock());
  const lastIn = new Map<RegionName, readonly number[]>();
  const signals = new Map<string, readonly number[]>();
  return (event: MatchEvent): string => {
    const { entity, region, action } = event;
    const clock = clocks[ENTITIES.indexOf(entity)];
    const awaited = WAITS_FOR[action];
    for (const cause of [lastIn.get(region), awaited && signals.get(signalName(awaited, entity))]) {
      if (cause) clock.merge(cause);
    }
    const counts = clock.tick(entity);
    lastIn.set(region, counts);
    signals.set(signalName(action, entity), counts);
    const heard = ENTITIES.map((name, index) => [name, counts[index]] as const).filter(([, count]) => count > 0);
    return `${event.number === 0 ? HEADER : ""}${entity} ${JSON.stringify(Object.fromEntries(heard))}\n${describe(event)}\n`;
  };
}
