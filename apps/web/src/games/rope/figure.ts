import { path, svg } from "./svg.js";
import "./figure.css";

/** What a figure's body is doing. The style sheet holds the angles. */
export type Pose = "stand" | "sit" | "ready" | "pull" | "think" | "signal" | "cheer" | "slump";

/** Where a figure's feet are, and how large it looks there. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Looks {
  readonly kit: "team-1" | "team-2" | "referee";
  /** What the shirt says. */
  readonly label: string;
  /** Any whole number: it chooses the skin and the hair. */
  readonly variety: number;
}

const SKINS = ["#f6cfa8", "#c98d5e", "#8d5a3a", "#eab58a", "#a9714a"];
const HAIRS = ["#3a2a22", "#d9a441", "#1d1a22", "#a4482a"];
const SHIRT = "M-12-50q0-7 7-7h10q7 0 7 7v24h-24z";

/** Team 1 wears headbands and plain shirts, team 2 caps and a hoop, so that colour is not the only difference. */
const TRIMS: Readonly<Record<Looks["kit"], { readonly head: string; readonly shirt: string }>> = {
  "team-1": { head: "M-14-78h28v5h-28zM-13-76l-10-5 1 7zM-13-75l-8 8 6 1z", shirt: "" },
  "team-2": { head: "M-15-74a15 14 0 0 1 29-3h8q3 3 0 4z", shirt: "M-12-33h24v4h-24z" },
  referee: { head: "", shirt: "M-9-56h4v30h-4zM-2-57h4v31h-4zM5-56h4v30h-4z" },
};

/** One person, drawn with the feet at the origin and facing the middle. */
export class Figure {
  readonly element: SVGGElement;

  constructor({ kit, label, variety }: Looks) {
    const skin = SKINS[variety % SKINS.length];
    const facing = kit === "team-2" ? "scale(-1 1)" : "scale(1 1)";
    const leg = (side: string): SVGElement =>
      svg("g", { class: `leg ${side}` }, path("trouser", "M0-25V-4"), path("shoe", "M-1-2h7"));
    const arm = (side: string): SVGElement => svg("path", { class: `arm ${side}`, d: "M0-50v25", stroke: skin });
    const head = svg(
      "g",
      { class: "head" },
      svg("circle", { cy: -70, r: 14, fill: skin }),
      svg("path", { d: "M-13-63a15 15 0 1 1 26-14q-12-2-19 2q-1 9-7 12z", fill: HAIRS[variety % HAIRS.length] }),
      path("kit", TRIMS[kit].head),
      path("eyes", "M2-70v2M9-70v2"),
      path("smile", "M1-63q4 4 8 0"),
      path("frown", "M2-61q3-3 7 0"),
      path("teeth", "M1-64h9v4h-9z"),
      path("sweat", "M-20-88q6 8 0 8t0-8z"),
    );
    const body = svg(
      "g",
      { class: "body" },
      arm("far"),
      leg("far"),
      leg("near"),
      arm("near"),
      path("kit", SHIRT),
      path("trim", TRIMS[kit].shirt),
      svg("text", { y: -37, transform: facing }, label),
      head,
    );
    const shadow = svg("ellipse", { class: "shadow", rx: 19, ry: 4, cy: 1 });
    this.element = svg("g", { class: `figure ${kit}` }, shadow, svg("g", { transform: facing }, body));
    this.element.style.setProperty("--beat", `${-variety * 70}ms`);
    // The legs move for as long as the style sheet is carrying the figure from one spot to another.
    for (const type of ["transitionrun", "transitionend", "transitioncancel"]) {
      this.element.addEventListener(type, ({ target }) => {
        if (target === this.element) this.element.classList.toggle("moving", this.element.getAnimations().length > 0);
      });
    }
  }

  show({ x, y, scale }: Spot, pose: Pose): void {
    this.element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    this.element.dataset.pose = pose;
  }
}
