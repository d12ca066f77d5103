import type { RaceController } from "@arcade/play/race";
import type { Run } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Tool } from "../cockpit/cockpit.js";
import { Frame } from "./frame.js";
import { LineUp } from "./line-up.js";
import { makeSaver, type Outing, startOuting } from "./outing.js";
import { ResultSheet } from "./result.js";
import { ShareSheet } from "./share.js";
import { SoloCockpit, useController } from "./solo-cockpit.js";

const UNSAVED = "This browser has no room to keep the race, so a reload would lose it.";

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
  const controller = useController(outing);
  const { attempt, session } = controller;
  const [sheet, setSheet] = useState<"drivers" | "share" | "result" | null>(null);
  const close = (): void => setSheet(null);
  const keeping = useMemo(() => ({ save: makeSaver(outing), turn: {}, practice: false, isSaved: true }), [outing]);

  function keep(): void {
    if (keeping.turn === race.cars && keeping.practice === attempt.practice) return;
    keeping.turn = race.cars;
    keeping.practice = attempt.practice;
    keeping.isSaved = keeping.save(attempt.practice);
    if (!controller.playback.paused) controller.failure = "";
  }

  function listTools(): Tool[] {
    const isOut = session.people.length > 0 && session.people.every(({ crashed }) => crashed);
    const again = { label: "Race again", key: "R", primary: true, use: () => restart(startOuting(plan)) };
    if (!race.result) return isOut ? [again] : [];
    const result = attempt.resultToPaste ? [{ label: "Result", key: "C", use: () => setSheet("result") }] : [];
    return [again, ...result, { label: "Share run", use: () => setSheet("share") }];
  }

  return (
    <Frame
      title={plan.name}
      back={back}
      actions={{ Drivers: () => setSheet("drivers"), Share: () => setSheet("share") }}
    >
      <main class="game-root">
        <SoloCockpit
          controller={controller}
          plan={plan}
          listTools={listTools}
          getWarning={() => (keeping.isSaved ? "" : UNSAVED)}
          onFrame={keep}
        />
      </main>
      {sheet === "share" && <ShareSheet shared={{ track: plan.track, run: findRun(controller) }} close={close} />}
      {sheet === "result" && <ResultSheet text={attempt.resultToPaste ?? undefined} close={close} />}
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
