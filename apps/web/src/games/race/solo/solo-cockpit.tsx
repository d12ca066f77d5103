import { count } from "@arcade/play/common";
import {
  type Driver,
  describeRemark,
  describeStatus,
  describeVerdict,
  formatVelocity,
  RaceController,
  RaceSession,
  SearchService,
  type StatusLine,
} from "@arcade/play/race";
import type { Car } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { keeper } from "../../../common/profile.js";
import { startThread } from "../board/threads.js";
import { Cockpit, type Readout, type Tool } from "../cockpit/cockpit.js";
import type { Extras } from "../cockpit/scene.js";
import { describeSeat } from "./line-up.js";
import type { Outing, Plan } from "./outing.js";

function makeController({ plan, race, practice, today, selected }: Outing): RaceController {
  const { name, track, seats, ghost, isPractice } = plan;
  const drivers = new Map<string, Driver>();
  for (const [index, seat] of seats.entries()) if (seat !== "absent") drivers.set(track.cars[index].id, { name: seat });
  const session = new RaceSession(name, race, drivers, new SearchService(startThread));
  const controller = new RaceController(session, { keeper, ghost, today, practice: isPractice || practice });
  if (selected) controller.selected = selected;
  return controller;
}

/** An outing's controller. Its searches end with the component. */
export function useController(outing: Outing): RaceController {
  const controller = useMemo(() => makeController(outing), [outing]);
  useLayoutEffect(
    () => () => {
      controller.cancelSearches();
      controller.session.searches.close();
    },
    [controller],
  );
  return controller;
}

function listAids(controller: RaceController): Tool[] {
  const { playback, hints, driving, slowSearch, showsGhost, session, rivalRun, attempt } = controller;
  const undo = { label: "Undo", key: "U", disabled: !playback.canUndo, use: () => controller.undo() };
  const ghost = {
    label: attempt.isTrial && !rivalRun && !attempt.practice ? "Best line" : "Ghost",
    key: "G",
    pressed: showsGhost,
    use: () => controller.toggleGhost(),
  };
  const stop = { label: "Stop", key: "X", use: () => controller.cancelSearches() };
  const aids = session.people.length > 0 ? [undo, ghost] : [ghost];
  if (session.race.result) return aids;
  const best = rivalRun ? [{ label: "Best line", key: "B", use: () => controller.showBestLine() }] : [];
  if (driving) return [slowSearch ? stop : { label: "Hint", key: "I", use: () => hints.ask() }, ...aids, ...best];
  return [
    { label: playback.paused ? "Resume" : "Pause", key: "P", use: () => (playback.paused = !playback.paused) },
    { label: "Slower", use: () => playback.changeSpeed(-1) },
    { label: "Faster", use: () => playback.changeSpeed(1) },
    ...aids,
  ];
}

function findRemark(controller: RaceController, warning: string): StatusLine | null {
  const { race, failure, playback } = controller;
  if (failure) return { text: `The search failed: ${failure}`, tone: "warning" };
  const remark = describeRemark(controller);
  if (race.result && !playback.sliding && remark?.tone !== "busy") {
    if (controller.attempt.isTrial && keeper.problem) return { text: keeper.problem, tone: "warning" };
    return { text: `${playback.news} ${describeVerdict(race.result, race)}` };
  }
  return remark ?? (warning ? { text: warning, tone: "warning" } : null);
}

interface SoloCockpitProps {
  readonly controller: RaceController;
  readonly plan: Plan;
  /** The buttons that lead away from this race. */
  listTools(): Tool[];
  getWarning?(): string;
  onFrame?(): void;
}

/** The board of a race on this machine, with its aids, its medal and its review. */
export function SoloCockpit({ controller, plan, listTools, getWarning, onFrame }: SoloCockpitProps): VNode {
  const { race } = controller;

  function nameDriver(car: Car): string {
    const seat = plan.seats[plan.track.cars.findIndex(({ id }) => id === car.id)];
    return seat === "user" && controller.session.people.length === 1 ? "you" : describeSeat(seat);
  }

  function read(): Readout {
    const { playback, attempt } = controller;
    const retry = controller.review?.loss ? [{ label: "Retry move", key: "A", use: () => controller.tryAgain() }] : [];
    const stake = attempt.describe();
    return {
      status: describeStatus(controller),
      remark: findRemark(controller, getWarning?.() ?? ""),
      stake: stake && { ...stake, medal: attempt.medal },
      standings: race.cars.map((car) => {
        const progress = race.result ? count(car.history.length, "move") : `velocity ${formatVelocity(car)}`;
        return { id: car.id, driver: nameDriver(car), note: car.crashed ? "crashed" : progress };
      }),
      tools: [...(race.result && playback.sliding ? [] : [...listTools(), ...retry]), ...listAids(controller)],
    };
  }

  function getExtras(): Extras {
    const { ghostLine: line, pupil: rival, hints, review } = controller;
    const nameCar = (car: Car): string => (nameDriver(car) === "you" ? "you" : car.id);
    return { ghost: line && { line, rival }, hint: hints.hint, review, nameCar };
  }

  return <Cockpit controls={controller} read={read} getExtras={getExtras} onFrame={onFrame} />;
}
