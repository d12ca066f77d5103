import type { JoinedRoom } from "@arcade/play/common";
import { describeGoal, describeRoomStatus, listPlacings, nameNextStep, OnlineRace } from "@arcade/play/race";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Cockpit, type Readout, type Tool } from "./cockpit/cockpit.js";
import type { Extras } from "./cockpit/scene.js";
import { planRetry, useRoomReview } from "./room-review.js";
import type { Outing } from "./solo/outing.js";
import { SoloCockpit, useController } from "./solo/solo-cockpit.js";

export { Help } from "./cockpit/help.js";

function readRoom(online: OnlineRace, more: Tool[]): Readout {
  const [heading, detail, remark] = describeRoomStatus(online);
  const step = online.driving ? "" : nameNextStep(online);
  const label = step.replace(/^./, (first) => first.toUpperCase());
  return {
    status: [heading, detail],
    remark:
      remark?.tone === "warning"
        ? remark
        : online.phase === "over" || online.ownCar?.crashed
          ? null
          : { text: `${describeGoal(online.race)}.`, tone: "quiet" },
    secondsLeft: online.onTurn ? online.secondsLeft : null,
    standings: listPlacings(online).map(({ car, name, place, score }) => ({
      id: car.id,
      driver: `${place} ${name}`.trim(),
      note: score,
    })),
    tools: step ? [{ label, key: "Enter", primary: !online.ready, use: () => online.proceed() }, ...more] : more,
  };
}

/** Trying a loss again, by oneself, while the room waits for its next race. */
function Retry({ outing, back }: { outing: Outing; back(): void }): VNode {
  const tools = [{ label: "To the room", key: "Escape", use: back }];
  return <SoloCockpit controller={useController(outing)} plan={outing.plan} listTools={() => tools} />;
}

/** A race room, on the board of the race against the computer. */
export function GameView({ room }: { room: JoinedRoom }): VNode {
  const [, refresh] = useState({});
  const online = useMemo(() => {
    const online = new OnlineRace(room);
    room.on("race-status", () => refresh({}));
    return online;
  }, [room]);
  const [isOver, setOver] = useState(false);
  const review = useRoomReview(online, isOver && online.phase === "over");
  const [retry, setRetry] = useState<{ of: object; outing: Outing }>();
  // The next race ends it, with the review.
  if (retry?.of === review) return <Retry outing={retry.outing} back={() => setRetry(undefined)} />;
  if (!online.loaded) return <p class="game-loading muted">The cars are lining up…</p>;

  const tryAgain = (): void => setRetry(review ? { of: review, outing: planRetry(online.race, review) } : undefined);
  const more = review?.loss ? [{ label: "Retry move", key: "A", use: tryAgain }] : [];
  const extras: Extras = {
    review,
    nameCar(car) {
      const driver = online.drivers[online.race.cars.indexOf(car)];
      if (car === online.ownCar) return "you";
      return driver && driver.kind !== "computer" ? driver.name : car.id;
    },
  };
  return (
    <Cockpit
      controls={online}
      read={() => readRoom(online, more)}
      getExtras={() => extras}
      onFrame={() => setOver(online.phase === "over")}
    />
  );
}
