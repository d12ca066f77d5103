import { FollowTrail, type ReplayPlayback } from "@arcade/play/agar";
import { formatTime } from "@arcade/play/common";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useGameKeys } from "../../common/game-keys.js";
import { Hud } from "./hud.js";
import { type Feed, HUD_MS, Stage } from "./stage.js";
import { type Follower, WatcherControls } from "./watcher.js";

const SPEED_KEYS = new Map<string, 1 | -1>([
  ["arrowup", 1],
  ["+", 1],
  ["=", 1],
  ["arrowdown", -1],
  ["-", -1],
]);

function toggle(playback: ReplayPlayback): void {
  const { ended, paused } = playback;
  if (ended) playback.seek(0);
  playback.paused = !ended && !paused;
}

/** Pause, the time bar and the speed. */
function Transport({ playback }: { playback: ReplayPlayback }): VNode {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), HUD_MS);
    return () => clearInterval(timer);
  }, []);

  function press({ key: typed, repeat }: KeyboardEvent): boolean {
    const key = typed.toLowerCase();
    const by = SPEED_KEYS.get(key);
    if (by) playback.changeSpeed(by);
    else if (![" ", "p"].includes(key)) return playback.seekByKey(key);
    else if (!repeat) toggle(playback);
    return true;
  }
  useGameKeys(press);

  const { ended, paused, seconds, totalSeconds, speed, seeking, endNote } = playback;
  const [now, total] = [seconds, totalSeconds].map((time) => formatTime(Math.floor(time)));
  return (
    <>
      {endNote && <p role="status">{endNote}.</p>}
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={`${now} of ${total}`}
        max={Math.ceil(totalSeconds)}
        value={ended ? Math.ceil(totalSeconds) : Math.floor(seconds)}
        onInput={({ currentTarget }) => playback.seekSeconds(currentTarget.valueAsNumber)}
        // A drag leaves the focus here, and the keys must go on working.
        onKeyDown={(event) =>
          !(event.ctrlKey || event.metaKey || event.altKey) && press(event) && event.preventDefault()
        }
      />
      <button type="button" class="primary" aria-keyshortcuts="Space P" onClick={() => toggle(playback)}>
        {ended ? "Again" : paused ? "Play" : "Pause"}
      </button>
      <span class="agar-time">{seeking ? "Seeking…" : `${now} / ${total}`}</span>
      <button type="button" aria-label="Slower" aria-keyshortcuts="ArrowDown" onClick={() => playback.changeSpeed(-1)}>
        −
      </button>
      <output aria-label="Speed">{speed}×</output>
      <button type="button" aria-label="Faster" aria-keyshortcuts="ArrowUp" onClick={() => playback.changeSpeed(1)}>
        +
      </button>
    </>
  );
}

interface Props {
  readonly playback: ReplayPlayback;
  /** Whether a sheet lies over it, under which it stands still. */
  readonly held: boolean;
  readonly children: ComponentChildren;
}

/** A replay on the stage, and the strip that runs it. */
export function ReplayPlayer({ playback, held, children }: Props): VNode {
  const root = useRef<HTMLElement>(null);
  const feed = useMemo(
    (): Feed => ({ advance: (_nowMs, elapsedMs, aspect) => playback.advance(held ? 0 : elapsedMs, aspect) }),
    [playback, held],
  );
  const follower = useMemo(
    (): Follower => ({
      trail: new FollowTrail(),
      get target() {
        return playback.follow;
      },
      follow(target): void {
        playback.follow = target;
      },
    }),
    [playback],
  );
  // Or the next Space would press the button that opened the file.
  useLayoutEffect(() => {
    if (!held) root.current?.focus();
  }, [playback, held]);

  return (
    <>
      <main ref={root} class="game-root" tabindex={0}>
        <Stage feed={feed} follower={follower}>
          {(view) => (
            <>
              <WatcherControls follower={follower} view={view} />
              <Hud view={view} follower={follower} />
            </>
          )}
        </Stage>
      </main>
      <footer class="dock">
        {children}
        <Transport playback={playback} />
      </footer>
    </>
  );
}
