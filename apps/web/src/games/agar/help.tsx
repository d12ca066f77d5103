import { SETTINGS } from "@arcade/agar-engine";
import type { VNode } from "preact";
import { HelpList } from "../../common/help-list.js";

const { splitSize, throwSize, mergeSeconds } = SETTINGS;

export function Help(): VNode {
  return (
    <>
      <p>
        Your cell has the white ring. Eat dots and smaller opponents to grow: the largest team at 0:00 wins, or in
        free-for-all the largest player. Teammates cannot eat each other, and whoever is eaten comes back.
      </p>
      <HelpList
        title="Playing"
        rows={{
          Steer: "Point with the mouse, hold the arrow keys, or drag a finger anywhere. A tap stops.",
          Split: `Click, Space or the Split button, from size ${splitSize.default}. One half shoots ahead, and the two can merge after ${mergeSeconds.default} s.`,
          Throw: `Right click, W or the Throw button, from size ${throwSize.default}. It feeds a teammate or a spike.`,
        }}
      />
      <HelpList
        title="Spikes"
        rows={{
          Burst: "A green spike bursts any larger cell that swallows it.",
          Hide: "A cell that is smaller than a spike can hide under it.",
          Shoot: "Throw food into a spike until it splits: its half flies on the same way.",
        }}
      />
      <HelpList
        title="Watching"
        rows={{
          "← →": "Follow the previous or the next player. Or choose a cell, or a name on the leaderboard.",
          F: "Follow whoever leads.",
          B: "See the whole board.",
        }}
      />
    </>
  );
}
