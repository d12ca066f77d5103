import { OnlineAgar } from "@arcade/play/agar";
import type { JoinedRoom } from "@arcade/play/common";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { keeper } from "../../common/profile.js";
import { Hud } from "./hud.js";
import { PlayerControls } from "./player.js";
import { SaveReplay } from "./saving.js";
import { type Feed, Stage } from "./stage.js";
import { Steering } from "./steering.js";
import { WatcherControls } from "./watcher.js";

export { Help } from "./help.js";
export { Paused } from "./saving.js";

/** An agar room. */
export function GameView({ room, local }: { room: JoinedRoom; local: boolean }): VNode {
  const agar = useMemo(() => new OnlineAgar(room, keeper), [room]);
  const steering = useMemo(() => new Steering(), []);
  const [role, setRole] = useState(room.state.role);
  const feed = useMemo(
    (): Feed => ({
      advance: (nowMs, _elapsedMs, aspect) => agar.viewAt(nowMs, aspect),
      drawn({ camera, screen }): void {
        room.client.act(steering.take(camera, screen));
        // A watcher may take a seat.
        setRole(room.state.role);
      },
    }),
    [room, agar, steering],
  );
  const follower = role === "watcher" ? agar : undefined;

  useEffect(() => {
    // With no frames there is no steering, and the cells would run on blind.
    const halt = (): void => room.client.act({ dx: 0, dy: 0 });
    document.addEventListener("visibilitychange", halt);
    return () => document.removeEventListener("visibilitychange", halt);
  }, [room]);

  return (
    <Stage feed={feed} follower={follower}>
      {(view) => (
        <>
          {follower ? (
            <WatcherControls follower={follower} view={view} />
          ) : (
            <PlayerControls view={view} steering={steering} />
          )}
          <Hud view={view} follower={follower}>
            <p>{agar.nextRoundNote}</p>
            {local && <SaveReplay round="current">Save replay</SaveReplay>}
          </Hud>
        </>
      )}
    </Stage>
  );
}
