/** A colour as 0xRRGGBB. */
export type Color = number;

export type ColorDepth = "true" | "256" | "none";

/** The colours that all screens share. */
export const THEME = {
  background: 0x12141c,
  panel: 0x262a38,
  line: 0x4e5468,
  dim: 0x8f96ab,
  text: 0xe4e6ee,
  accent: 0xffc83d,
  good: 0x5fd787,
  bad: 0xff6b6b,
} as const;

export function colorDepth(env: NodeJS.ProcessEnv): ColorDepth {
  if (env.NO_COLOR) return "none";
  return /^(truecolor|24bit)$/.test(env.COLORTERM ?? "") || env.WT_SESSION ? "true" : "256";
}

/** The colour `share` (0 to 1) of the way from one to another. */
export function mix(from: Color, to: Color, share: number): Color {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return mixed;
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const cubeStep = (value: number): number => (value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40));

/** The nearest of xterm's 6 x 6 x 6 cube and 24 greys. The first 16 colours are the user's own, so they are left out. */
function nearestOf256(red: number, green: number, blue: number): number {
  const distance = (r: number, g: number, b: number): number => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2;
  const [r, g, b] = [cubeStep(red), cubeStep(green), cubeStep(blue)];
  const greyStep = Math.max(0, Math.min(23, Math.round(((red + green + blue) / 3 - 8) / 10)));
  const grey = 8 + 10 * greyStep;
  const greyIsNearer = distance(grey, grey, grey) < distance(CUBE_LEVELS[r], CUBE_LEVELS[g], CUBE_LEVELS[b]);
  return greyIsNearer ? 232 + greyStep : 16 + 36 * r + 6 * g + b;
}

/** What follows 38 or 48 in the escape sequence that selects this colour. */
export function colorCode(color: Color, depth: "true" | "256"): string {
  const [red, green, blue] = [color >> 16, (color >> 8) & 255, color & 255];
  return depth === "true" ? `2;${red};${green};${blue}` : `5;${nearestOf256(red, green, blue)}`;
}
