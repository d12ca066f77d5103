import type { Outlook } from "@arcade/racetrack";

export const PAPER = "#fdfaf0";
export const INK = "#1f2a4d";

/** Each car's pen: the hue of its paint, dark enough for paper. */
export const CAR_INKS: readonly string[] = [
  "#b86e00",
  "#1565c8",
  "#c22a8a",
  "#1d8236",
  "#c9500a",
  "#6a45cf",
  "#00807a",
  "#4a4f5c",
  "#77751a",
];

export const GHOST_INK = "#5f7396";
export const HINT_INK = "#8a3ffc";

export const OUTLOOK_INKS: Record<Outlook, string> = {
  safe: "#14803c",
  doomed: "#b85c00",
  crash: "#cf2233",
  finish: "#1259c9",
};

/** Each outlook's shape, as an SVG path from -10 to 10: a ring, a warning sign, a cross and a star. */
export const OUTLOOK_SHAPES: Record<Outlook, string> = {
  safe: "M-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0",
  doomed: "M0-9L9 7H-9ZM0-2.5V1M0 4v.1",
  crash: "M-6-6L6 6M6-6L-6 6",
  finish: "M0-9L2.6-3.2L9-2.6L4.2 1.7L5.6 8L0 4.7L-5.6 8L-4.2 1.7L-9-2.6L-2.6-3.2Z",
};
