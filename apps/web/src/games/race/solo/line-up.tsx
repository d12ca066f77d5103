import { CAR_COLORS, describeLevel, describeSize, type LevelMoves, SearchService } from "@arcade/play/race";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { cssColor } from "../../../common/dom.js";
import { Sheet } from "../../../common/sheet.js";
import { Thumbnail } from "../board/board.js";
import { startThread } from "../board/threads.js";
import { type Plan, planTrial, rememberRivals, SEATS, type Seat } from "./outing.js";

export function describeSeat(seat: Seat, moves?: LevelMoves): string {
  if (seat === "user") return "a person";
  if (seat === "still") return "parked";
  return seat === "absent" ? "off the track" : describeLevel(seat, moves);
}

interface LineUpProps {
  readonly plan: Plan;
  readonly warnings?: readonly string[];
  start(plan: Plan): void;
  close(): void;
}

/** The sheet on which each car gets its driver. */
export function LineUp({ plan, warnings = [], start, close }: LineUpProps): VNode {
  const { name, track } = plan;
  const [seats, setSeats] = useState(plan.seats);
  const [moves, setMoves] = useState<LevelMoves>();
  useEffect(() => {
    const searches = new SearchService(startThread);
    // Without figures the levels keep their bare names, and the race itself tells why it finds no route.
    searches.measureLevels(track).then(setMoves, () => {});
    return () => searches.close();
  }, [track]);
  const isEmpty = seats.every((seat) => seat === "absent");

  function race(): void {
    rememberRivals({ ...plan, seats });
    start({ ...plan, seats });
  }

  return (
    <Sheet title={name} close={close}>
      <div class="race-line-up">
        <Thumbnail track={track} />
        <p class="muted">
          {describeSize(track)}. Several people can take turns at this screen. A time trial is for a medal and a record.
        </p>
        {warnings.map((warning) => (
          <p key={warning} class="problem">
            Warning: {warning}
          </p>
        ))}
        <div class="race-seats">
          {track.cars.map(({ id }, index) => (
            <label key={id}>
              <b
                style={{
                  background: cssColor(CAR_COLORS[seats.slice(0, index).filter((seat) => seat !== "absent").length]),
                }}
                data-absent={seats[index] === "absent"}
              >
                Car {id}
              </b>
              <select
                value={seats[index]}
                onChange={({ currentTarget }) => setSeats(seats.with(index, SEATS[currentTarget.selectedIndex]))}
              >
                {SEATS.map((seat) => (
                  <option key={seat} value={seat}>
                    {describeSeat(seat, moves)}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
        <div class="race-starts">
          <button type="button" class="primary" autofocus disabled={isEmpty} onClick={race}>
            {isEmpty ? "A race needs a car" : "Start the race"}
          </button>
          <button type="button" onClick={() => start(planTrial({ ...plan, seats }))}>
            Time trial
          </button>
        </div>
      </div>
    </Sheet>
  );
}
