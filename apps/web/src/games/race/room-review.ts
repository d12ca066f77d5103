import { type OnlineRace, RaceSession, ReviewWalk, SearchService } from "@arcade/play/race";
import { leaveAlone, Race } from "@arcade/racetrack";
import { useEffect, useState } from "preact/hooks";
import { startThread } from "./board/threads.js";
import { makePlan, type Outing } from "./solo/outing.js";

/** The review of the person's own run, from the end of a room's race until the next one lines up. */
export function useRoomReview(online: OnlineRace, isOver: boolean): ReviewWalk | null {
  const [walk, setWalk] = useState<ReviewWalk | null>(null);
  const { race } = online;
  useEffect(() => {
    const car = online.ownCar;
    if (!isOver || !car?.history.length) return;
    const searches = new SearchService(startThread);
    const drivers = new Map(race.cars.map(({ id }) => [id, { name: "user" } as const]));
    const driven = { from: race.starts[race.cars.indexOf(car)], stops: car.history };
    // The room's result stands without a review.
    new RaceSession("", race, drivers, searches).review(car).then(
      (review) => setWalk(new ReviewWalk(race.track, review, car.id, driven)),
      () => {},
    );
    return () => {
      searches.close();
      setWalk(null);
    };
  }, [race, isOver]);
  return isOver ? walk : null;
}

/** The reviewed car alone, just before the loss in view, with the better move selected. */
export function planRetry({ track, cars }: Race, { car, loss }: ReviewWalk): Outing {
  const alone = leaveAlone(track, car);
  const race = new Race(alone);
  const history = cars.find(({ id }) => id === car)?.history ?? [];
  for (const { move } of history.slice(0, (loss?.move ?? 1) - 1)) race.play(move);
  return { plan: { ...makePlan("Practice", { track: alone }), isPractice: true }, race, selected: loss?.better };
}
