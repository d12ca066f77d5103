import { SETTINGS } from "@arcade/agar-engine";
import { MODE_RULES, RULES } from "@arcade/play/agar";
import type { VNode } from "preact";
import { HelpList } from "../../common/help-list.js";

const { splitSize, throwSize, mergeSeconds } = SETTINGS;

export function Help(): VNode {
  return (
    <>
      <p>Your cell has the white ring. {RULES.goal}</p>
      <HelpList
        title="Playing"
        rows={{
          Steer: "Point with the mouse, hold the arrow keys, or drag a finger anywhere. A tap stops.",
          Split: `Click, Space or the Split button, from size ${splitSize.default}. One half shoots ahead, and the two can merge after ${mergeSeconds.default} s, when the dark rings in them close.`,
          Throw: `Right click, W or the Throw button, from size ${throwSize.default}. It feeds a teammate or a spike.`,
        }}
      />
      <HelpList title="Spikes" rows={RULES.spikes} />
      <HelpList
        title="Modes"
        rows={{ Classic: MODE_RULES.classic, Comeback: `${MODE_RULES.comeback} Melting cells drip.` }}
      />
      <WatchingHelp />
    </>
  );
}

function WatchingHelp(): VNode {
  return (
    <HelpList
      title="Watching"
      rows={{
        "← →": "Follow the previous or the next player. Or choose a cell, or a name on the leaderboard.",
        F: "Follow whoever leads.",
        B: "See the whole board.",
      }}
    />
  );
}

export function ReplayHelp(): VNode {
  return (
    <>
      <HelpList
        title="Playing it back"
        rows={{
          Space: "Pause, go on, or at the end play it again.",
          "↑ ↓": "Faster or slower.",
          ", .": "Back or on by 10 s; < and > by a minute.",
          "0 to 9": "Go to that tenth of the replay; Home and End to its ends.",
        }}
      />
      <WatchingHelp />
    </>
  );
}
