// Runs in Chromium, as the global `darkroom`. Files go back to Node in base 64.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { draw } from "./drawing.js";
import { type Clip, FRAME_MS, type Screen } from "./screen.js";

/** Each clip has a palette of its own. The index after its colours means "as in the frame before". */
const COLORS = 63;
const PALETTE_SAMPLES = 12;
const KEEP_LAST_FRAME = 1;

const encoder = GIFEncoder();

function toPixels(screen: Screen): ImageData {
  const pen = draw(screen, 1);
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

function buildPalette(clip: Clip): number[][] {
  const step = Math.ceil(clip.length / PALETTE_SAMPLES);
  const samples = clip.filter((_, index) => index % step === 0).map((screen) => toPixels(screen).data);
  const all = new Uint8ClampedArray(samples.length * samples[0].length);
  for (const [index, sample] of samples.entries()) all.set(sample, index * sample.length);
  return quantize(all, COLORS);
}

/** In ms, rounded to the hundredths of a second in which a GIF counts. */
const startOf = (frame: number): number => 10 * Math.round((frame * FRAME_MS) / 10);

/** Adds a clip to the moving picture. */
export function addClip(clip: Clip): void {
  const colors = buildPalette(clip);
  const palette = [...colors, [0, 0, 0]];
  // gifenc's own applyPalette rounds colours first, and so gives one colour different indices from frame to frame.
  const known = new Map<number, number>();
  let before = new Uint8Array();
  const looks = clip.map((screen) => screen.join());
  const starts = [...clip.keys()].filter((frame) => looks[frame] !== looks[frame - 1]);
  for (const [number, frame] of starts.entries()) {
    const { data, width, height } = toPixels(clip[frame]);
    const now = new Uint8Array(width * height);
    new Uint32Array(data.buffer).forEach((color, pixel) => {
      const index = known.get(color) ?? nearestColorIndex(colors, [...data.subarray(4 * pixel, 4 * pixel + 3)]);
      known.set(color, index);
      now[pixel] = index;
    });
    // An unchanged pixel may be either; whichever continues the run packs better.
    let last = colors.length;
    const changes = now.map((index, pixel) => {
      last = index === before[pixel] && index !== last ? colors.length : index;
      return last;
    });
    const delay = startOf(starts[number + 1] ?? clip.length) - startOf(frame);
    const transparency = { transparent: true, transparentIndex: colors.length, dispose: KEEP_LAST_FRAME };
    encoder.writeFrame(changes, width, height, { palette, delay, ...transparency });
    before = now;
  }
}

/** Ends the moving picture. */
export function gif(): string {
  encoder.finish();
  return btoa(Array.from(encoder.bytes(), (byte) => String.fromCharCode(byte)).join(""));
}

/** A still, at twice the size for sharp displays. */
export function png(screen: Screen): string {
  return draw(screen, 2).canvas.toDataURL().split(",")[1];
}
