import type { JoinedRoom } from "@arcade/play/common";
import { describeGoal, OnlineRope, TEAM_COLORS } from "@arcade/play/rope";
import { parseSettings } from "@arcade/rope-sim/internal";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { cssColor } from "../../common/dom.js";
import { keeper } from "../../common/profile.js";
import "./rope.css";
import { Result, type ResultProps, Waiting } from "./banner.js";
import { Logs } from "./logs.js";
import { Scene } from "./scene/scene.js";
import { Scoreboard } from "./scoreboard.js";
import { Trial } from "./trial.js";

export { Help } from "./help.js";

/** Often enough that no second on a clock looks longer than another. */
const CLOCK_MS = 200;
/** For the wait before a match, which has not yet sent its own. */
const DEFAULT_SETTINGS = parseSettings();
const COLORS = { "--team-1": cssColor(TEAM_COLORS[0]), "--team-2": cssColor(TEAM_COLORS[1]) };

interface ViewProps {
  readonly room: JoinedRoom;
  readonly local: boolean;
  restart(changed: Record<string, string>): void;
}

interface MatchProps extends Pick<ResultProps, "rope" | "redraw" | "playCoach"> {
  readonly room: JoinedRoom;
}

/** A rope room. All that it shows is in the room's state and in `OnlineRope`, so a reconnect loses nothing. */
export function GameView({ room, local, restart }: ViewProps): VNode {
  const rope = useMemo(() => new OnlineRope(room, keeper), [room]);
  const [drawing, setDrawing] = useState(0);

  function redraw(): void {
    // Between a reconnect and the room's first word the state is empty, and the picture had better stay.
    if (room.state.ropeStatus) setDrawing((count) => count + 1);
  }

  useEffect(() => {
    let request = 0;
    // Only the newest state is ever drawn, and a hidden tab gets no frames, so nothing queues up.
    function redrawSoon(): void {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(redraw);
    }
    for (const name of ["rope-events", "rope-status", "rope-pick"] as const) room.on(name, redrawSoon);
    const ticker = setInterval(redrawSoon, CLOCK_MS);
    redrawSoon();
    return () => clearInterval(ticker);
  }, [room]);

  const playCoach = local
    ? (coach: string) => restart({ [room.state.side === 1 ? "Coach 2" : "Coach 1"]: coach })
    : null;
  return useMemo(() => <Match room={room} rope={rope} redraw={redraw} playCoach={playCoach} />, [room, drawing]);
}

function Match({ room, rope, redraw, playCoach }: MatchProps): VNode {
  const { state } = room;
  const { events } = rope;
  const snapshot = events.at(-1)?.snapshot;
  const over = state.ropeStatus?.phase === "over";
  const chosen = rope.picker?.chosen ?? rope.sentTrio ?? [];
  const [aim, cost] = describeGoal(events[0]?.setup?.settings ?? DEFAULT_SETTINGS, state.side);
  return (
    <div class="rope" style={COLORS}>
      <div class="rope-layout">
        <Scoreboard rope={rope} />
        <Scene events={events} mine={state.side} chosen={chosen} />
        <div class="rope-side">
          {!snapshot && <Waiting rope={rope} link={room.link} />}
          {snapshot && over && (
            <Result rope={rope} snapshot={snapshot} side={state.side} redraw={redraw} playCoach={playCoach} />
          )}
          {snapshot && !over && <Trial rope={rope} room={room} snapshot={snapshot} chosen={chosen} redraw={redraw} />}
        </div>
        <div class="rope-foot">
          <p>
            <strong>{aim}</strong> <span>{cost}</span>
          </p>
          <Logs rope={rope} code={state.room.code} playing={!!snapshot && !over} />
        </div>
      </div>
    </div>
  );
}
