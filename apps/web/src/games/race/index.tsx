import type { JoinedRoom } from "@arcade/play/common";
import { describeGoal, describeRoomStatus, listPlacings, nameNextStep, OnlineRace } from "@arcade/play/race";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Cockpit, type Readout } from "./cockpit/cockpit.js";
import type { Extras } from "./cockpit/scene.js";

export { Help } from "./cockpit/help.js";

function readRoom(online: OnlineRace): Readout {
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
    tools: step ? [{ label, key: "Enter", primary: !online.ready, use: () => online.proceed() }] : [],
  };
}

/** A race room, on the board of the race against the computer. */
export function GameView({ room }: { room: JoinedRoom }): VNode {
  const [, refresh] = useState({});
  const online = useMemo(() => {
    const online = new OnlineRace(room);
    room.on("race-status", () => refresh({}));
    return online;
  }, [room]);
  if (!online.loaded) return <p class="game-loading muted">The cars are lining up…</p>;

  const extras: Extras = {
    nameCar(car) {
      const driver = online.drivers[online.race.cars.indexOf(car)];
      if (car === online.ownCar) return "you";
      return driver && driver.kind !== "computer" ? driver.name : car.id;
    },
  };
  return <Cockpit controls={online} read={() => readRoom(online)} getExtras={() => extras} />;
}
