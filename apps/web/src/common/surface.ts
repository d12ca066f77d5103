export type Pen = CanvasRenderingContext2D;

/** Fits a canvas's pixels to the display's, and returns its size in CSS pixels, in which the pen then draws. */
export function fit(pen: Pen): { width: number; height: number } {
  const { canvas } = pen;
  const screen = { width: canvas.clientWidth, height: canvas.clientHeight };
  const width = Math.round(screen.width * devicePixelRatio);
  const height = Math.round(screen.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return screen;
}

export function getPen(canvas: HTMLCanvasElement | null): Pen {
  const pen = canvas?.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** Starts a path that is one circle. */
export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}
