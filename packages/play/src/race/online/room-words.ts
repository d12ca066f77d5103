import type { RaceDriver } from "@arcade/protocol";
import type { Car } from "@arcade/racetrack";
import { isRunning, isWrongWay } from "@arcade/racetrack/internal";
import { count } from "../../common/index.js";
import { describeChoice, nameMove, type StatusLine, WRONG_WAY } from "../turn/choice.js";
import type { OnlineRace } from "./online-race.js";

/** Seconds left at which the clock becomes a warning. */
const HURRY_SECONDS = 5;

const ORDINALS = ["1st", "2nd", "3rd"];

/** One row of a room's table of drivers. */
export interface Placing {
  /** The index of the car. */
  readonly index: number;
  readonly car: Car;
  readonly name: string;
  /** "1st", or "" for a car that is not home. */
  readonly place: string;
  /** "31 moves (best 30)", "crashed", or "" for a car that is on its way. */
  readonly score: string;
}

function namePlace(place: number | null): string {
  return place === null ? "" : (ORDINALS[place - 1] ?? `${place}th`);
}

function nameDriver({ name, kind }: RaceDriver, isOwn: boolean): string {
  const note = kind === "computer" ? "bot" : kind === "stand-in" ? "away" : isOwn ? "you" : "";
  return note ? `${name} (${note})` : name;
}

/** Each car's driver, and how it has done as far as that has been seen: those that are home first, by place. */
export function listPlacings({ race, drivers, car: own, phase, loaded }: OnlineRace): Placing[] {
  const rank = ({ index, place }: Placing): number => (place ? Number(drivers[index].place) : Infinity);
  const placings = (loaded ? race.cars : []).map((car, index): Placing => {
    const { place, best } = drivers[index];
    const isHome = !isRunning(car) && !car.crashed;
    const end = isHome ? count(car.history.length, "move") : car.crashed ? "crashed" : phase === "over" && "not home";
    const score = isHome && best !== null ? `${end} (best ${best})` : end || "";
    return {
      index,
      car,
      name: nameDriver(drivers[index], index === own),
      place: isHome ? namePlace(place) : "",
      score,
    };
  });
  return placings.sort((one, other) => rank(one) - rank(other) || one.index - other.index);
}

function describeWait({ status, secondsLeft, ready, phase, isPlayer }: OnlineRace): StatusLine {
  const race = phase === "over" ? "The rematch" : "The race";
  if (secondsLeft === null)
    return { text: `${race} starts when ${isPlayer ? "you" : "the drivers"} are ready`, tone: "quiet" };
  const [first, ...others] = status.waitingFor;
  const awaited = others.length > 0 ? count(others.length + 1, "driver") : first;
  return { text: `${race} starts in ${secondsLeft} s${ready ? `: waiting for ${awaited}` : ""}`, tone: "busy" };
}

function describeOwnRace(online: OnlineRace): StatusLine {
  const own = listPlacings(online).find(({ index }) => index === online.car);
  if (online.hasStandIn) return { text: "The computer drives for you", tone: "warning" };
  if (online.driving) return { text: `Your next move: ${nameMove(online.selected)}`, tone: "quiet" };
  if (own?.place) return { text: `You are ${own.place}: ${own.score}`, tone: "best" };
  if (own) return { text: own.car.crashed ? "You crashed" : "", tone: "crash" };
  return { text: online.isPlayer ? "You drive in the next race" : "You are watching", tone: "quiet" };
}

/** Two or three lines: whose move it is and their time for it, or what the next race waits for. */
export function describeRoomStatus(online: OnlineRace): StatusLine[] {
  const { race, phase, drivers, secondsLeft, ownCar } = online;
  if (phase !== "racing") {
    const winner = drivers.find(({ place }) => place === 1);
    const verdict = winner ? `Winner: ${nameDriver(winner, false)}` : "No winner";
    const grid = ownCar ? `You drive car ${ownCar.id}` : "On the starting grid";
    const heading: StatusLine = phase === "over" ? { text: verdict, tone: "result" } : { text: grid, tone: "heading" };
    return [heading, describeWait(online)];
  }
  if (online.onTurn) {
    const tone = Number(secondsLeft) <= HURRY_SECONDS ? "warning" : "quiet";
    const clock: StatusLine = { text: `${secondsLeft} s left`, tone };
    const isAstray = isWrongWay(race, race.current) && tone === "quiet";
    return [...describeChoice(race, online.selected), isAstray ? WRONG_WAY : clock];
  }
  const { due } = online.status;
  const other = due && due.car !== online.car ? drivers.at(due.car) : undefined;
  const heading = other ? `${other.name} moves: ${secondsLeft} s` : "Racing";
  return [{ text: heading, tone: "heading" }, describeOwnRace(online)];
}

/** What `proceed` would do now, as a key's or a button's label; "" for nothing. */
export function nameNextStep({ driving, hasStandIn, phase, ready, isPlayer }: OnlineRace): string {
  if (driving) return "play";
  if (hasStandIn) return "take the wheel";
  if (phase === "racing" || !isPlayer) return "";
  return ready ? "not ready" : phase === "over" ? "rematch" : "ready";
}
