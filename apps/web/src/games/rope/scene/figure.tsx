import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./figure.css";

/** What a figure's body is doing. The style sheet holds the angles. */
export type Pose = "stand" | "sit" | "ready" | "pull" | "think" | "signal" | "cheer" | "slump";

/** Where a figure's feet are, and how large it looks there. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

interface Props {
  readonly kit: "team-1" | "team-2" | "referee";
  /** What the shirt says. */
  readonly label: string;
  /** Any whole number: it chooses the skin and the hair. */
  readonly variety: number;
  readonly spot: Spot;
  readonly pose: Pose;
}

const SKINS = ["#f6cfa8", "#c98d5e", "#8d5a3a", "#eab58a", "#a9714a"];
const HAIRS = ["#3a2a22", "#d9a441", "#1d1a22", "#a4482a"];
const SHIRT = "M-12-50q0-7 7-7h10q7 0 7 7v24h-24z";
const SMILE = "M1-63q4 4 8 0";
const FROWN = "M2-61q3-3 7 0";

/** Team 1 wears headbands and plain shirts, team 2 caps and a hoop, so that colour is not the only difference. */
const TRIMS: Readonly<Record<Props["kit"], { readonly head: string; readonly shirt: string }>> = {
  "team-1": { head: "M-14-78h28v5h-28zM-13-76l-10-5 1 7zM-13-75l-8 8 6 1z", shirt: "" },
  "team-2": { head: "M-15-74a15 14 0 0 1 29-3h8q3 3 0 4z", shirt: "M-12-33h24v4h-24z" },
  referee: { head: "", shirt: "M-9-56h4v30h-4zM-2-57h4v31h-4zM5-56h4v30h-4z" },
};

/** One person, drawn with the feet at the origin and facing the middle. */
export function Figure({ kit, label, variety, spot: { x, y, scale }, pose }: Props): VNode {
  // The legs move for as long as the style sheet is carrying the figure from one spot to another.
  const [moving, setMoving] = useState(false);
  const noteMotion = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget && target instanceof Element) setMoving(target.getAnimations().length > 0);
  };
  const skin = SKINS[variety % SKINS.length];
  const facing = kit === "team-2" ? "scale(-1 1)" : undefined;
  return (
    <g
      class={`figure ${kit}${moving ? " moving" : ""}`}
      data-pose={pose}
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})`, "--beat": `${-variety * 70}ms` }}
      onTransitionRun={noteMotion}
      onTransitionEnd={noteMotion}
      onTransitionCancel={noteMotion}
    >
      <ellipse rx="19" ry="4" cy="1" fill="#0003" />
      <g transform={facing}>
        <g class="body">
          <path class="arm far" d="M0-50v25" stroke={skin} />
          {["far", "near"].map((side) => (
            <g key={side} class={`leg ${side}`}>
              <path d="M0-25V-4" stroke="#1d2133" stroke-width="9" />
              <path d="M-1-2h7" stroke="#fff" stroke-width="6" />
            </g>
          ))}
          <path class="arm near" d="M0-50v25" stroke={skin} />
          <path class="kit" d={SHIRT} />
          <path d={TRIMS[kit].shirt} fill="#1d2133" />
          <text y="-37" transform={facing}>
            {label}
          </text>
          <g class="head">
            <circle cy="-70" r="14" fill={skin} />
            <path d="M-13-63a15 15 0 1 1 26-14q-12-2-19 2q-1 9-7 12z" fill={HAIRS[variety % HAIRS.length]} />
            <path class="kit" d={TRIMS[kit].head} />
            <path d="M2-70v2M9-70v2" stroke="#12141c" stroke-width="3" />
            {pose === "pull" ? (
              <>
                <path d="M1-64h9v4h-9z" fill="#fff" stroke="#4a1d18" />
                <path d="M-20-88q6 8 0 8t0-8z" fill="#bfe6ff" />
              </>
            ) : (
              <path d={pose === "slump" ? FROWN : SMILE} fill="none" stroke="#4a1d18" stroke-width="1.8" />
            )}
          </g>
        </g>
      </g>
    </g>
  );
}
