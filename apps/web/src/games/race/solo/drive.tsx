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
import type { Car, Run } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { startThread } from "../board/threads.js";
import { Cockpit, type Readout, type Tool } from "../cockpit/cockpit.js";
import type { Extras } from "../cockpit/scene.js";
import { Frame } from "./frame.js";
import { describeSeat, LineUp } from "./line-up.js";
import { makeSaver, type Outing, startOuting } from "./outing.js";
import { ShareSheet } from "./share.js";

const UNSAVED = "This browser has no room to keep the race, so a reload would lose it.";

function makeController({ plan: { name, track, seats, ghost }, race }: Outing): RaceController {
  const drivers = new Map<string, Driver>();
  for (const [index, seat] of seats.entries()) if (seat !== "absent") drivers.set(track.cars[index].id, { name: seat });
  return new RaceController(new RaceSession(name, race, drivers, new SearchService(startThread)), { ghost });
}

function listAids(controller: RaceController): Tool[] {
  const { playback, hints, driving, slowSearch, showsGhost, session } = controller;
  const undo = { label: "Undo", key: "U", disabled: !playback.canUndo, use: () => controller.undo() };
  const ghost = { label: "Ghost", key: "G", pressed: showsGhost, use: () => controller.toggleGhost() };
  const stop = { label: "Stop", key: "X", use: () => controller.cancelSearches() };
  const aids = session.people.length > 0 ? [undo, ghost] : [ghost];
  if (session.race.result) return aids;
  if (driving) return [slowSearch ? stop : { label: "Hint", key: "I", use: () => hints.ask() }, ...aids];
  return [
    { label: playback.paused ? "Resume" : "Pause", key: "P", use: () => (playback.paused = !playback.paused) },
    { label: "Slower", use: () => playback.changeSpeed(-1) },
    { label: "Faster", use: () => playback.changeSpeed(1) },
    ...aids,
  ];
}

function findRemark(controller: RaceController, isSaved: boolean): StatusLine | null {
  const { race, failure, playback } = controller;
  if (failure) return { text: `The search failed: ${failure}`, tone: "warning" };
  const remark = describeRemark(controller);
  if (race.result && !playback.sliding && remark?.tone !== "busy") {
    return { text: `${playback.news} ${describeVerdict(race.result, race)}` };
  }
  return remark ?? (isSaved ? null : { text: UNSAVED, tone: "warning" });
}

/** The run to share: that of the person who is measured, once the race is over. */
function findRun({ race, pupil }: RaceController): Run | undefined {
  const moves = pupil.history.map(({ move }) => move);
  return race.result && moves.length > 0 ? { car: pupil.id, moves } : undefined;
}

interface DriveProps {
  readonly outing: Outing;
  readonly back: { readonly label: string; go(): void };
  restart(outing: Outing): void;
}

/** A race on this machine. */
export function Drive({ outing, back, restart }: DriveProps): VNode {
  const { plan, race } = outing;
  const controller = useMemo(() => makeController(outing), [outing]);
  const [sheet, setSheet] = useState<"drivers" | "share" | null>(null);
  const close = (): void => setSheet(null);
  const keeping = useMemo(() => ({ save: makeSaver(outing), turn: {}, isSaved: true }), [outing]);
  useLayoutEffect(
    () => () => {
      controller.cancelSearches();
      controller.session.searches.close();
    },
    [controller],
  );

  function keep(): void {
    if (keeping.turn === race.cars) return;
    keeping.turn = race.cars;
    keeping.isSaved = keeping.save();
    if (!controller.playback.paused) controller.failure = "";
  }

  function nameDriver(car: Car): string {
    const seat = plan.seats[plan.track.cars.findIndex(({ id }) => id === car.id)];
    return seat === "user" && controller.session.people.length === 1 ? "you" : describeSeat(seat);
  }

  function read(): Readout {
    const { playback, session } = controller;
    const isOut = session.people.length > 0 && session.people.every(({ crashed }) => crashed);
    const again = { label: "Race again", key: "R", primary: true, use: () => restart(startOuting(plan)) };
    const ends = race.result ? [again, { label: "Share run", use: () => setSheet("share") }] : isOut ? [again] : [];
    return {
      status: describeStatus(controller),
      remark: findRemark(controller, keeping.isSaved),
      standings: race.cars.map((car) => {
        const progress = race.result ? count(car.history.length, "move") : `velocity ${formatVelocity(car)}`;
        return { id: car.id, driver: nameDriver(car), note: car.crashed ? "crashed" : progress };
      }),
      tools: [...(race.result && playback.sliding ? [] : ends), ...listAids(controller)],
    };
  }

  function getExtras(): Extras {
    const { ghostLine: line, pupil: rival, hints } = controller;
    const nameCar = (car: Car): string => (nameDriver(car) === "you" ? "you" : car.id);
    return { ghost: line && { line, rival }, hint: hints.hint, nameCar };
  }

  return (
    <Frame
      title={plan.name}
      back={back}
      actions={{ Drivers: () => setSheet("drivers"), Share: () => setSheet("share") }}
    >
      <main class="game-root">
        <Cockpit controls={controller} read={read} getExtras={getExtras} onFrame={keep} />
      </main>
      {sheet === "share" && <ShareSheet shared={{ track: plan.track, run: findRun(controller) }} close={close} />}
      {sheet === "drivers" && (
        <LineUp
          plan={plan}
          close={close}
          start={(next) => {
            close();
            restart(startOuting(next));
          }}
        />
      )}
    </Frame>
  );
}
