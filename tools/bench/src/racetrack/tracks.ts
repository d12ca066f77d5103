function draw(width: number, height: number, characterAt: (x: number, y: number) => string): string {
  const row = (y: number): string => Array.from({ length: width }, (_, x) => characterAt(x, y)).join("");
  return Array.from({ length: height }, (_, y) => `${row(y)}\n`).join("");
}

/** A wavy ring. The car stands just past the line, so a search can also set off the wrong way round. */
export function ring(width: number, height: number): string {
  const middle = width >> 1;
  return draw(width, height, (x, y) => {
    const across = (2 * x) / width - 1;
    const down = (2 * y) / height - 1;
    const radius = 0.75 + 0.1 * Math.cos(6 * Math.atan2(across, down));
    if (Math.abs(Math.hypot(across, down) - radius) > 0.1) return "#";
    if (x === middle && down > 0) return ">";
    return x === middle + 1 && y === Math.round(0.925 * height) ? "a" : " ";
  });
}

/** Odd, so that the last lane runs to the right as the first does. */
const LANES = 7;

/** Long straights joined by hairpins, where a car reaches many velocities on every cell. */
export function hairpins(width: number, height: number): string {
  const pitch = Math.ceil(height / LANES);
  const road = Math.floor(0.75 * pitch);
  return draw(width, height, (x, y) => {
    const lane = Math.floor(y / pitch);
    const isLast = lane === LANES - 1;
    const inBend = !isLast && (lane % 2 === 0 ? x >= width - road : x < road);
    if (y % pitch >= road && !inBend) return "#";
    if (isLast && x === width - 1) return ">";
    return x === 0 && y === 0 ? "a" : " ";
  });
}

/** Road from edge to edge, with the car and one finish cell in opposite corners. */
export function field(width: number, height: number): string {
  return draw(width, height, (x, y) => (x + y === 0 ? "a" : x + y === width + height - 2 ? ">" : " "));
}

/** A course's track, of the size that textbooks use: up one side of a wall, round its end, and down the other. */
export function bend(width: number, height: number): string {
  const grid = draw(width, height, (x, y) => {
    if (Math.abs(2 * x + 1 - width) < width / 2.5 && y > height / 4) return "#";
    return y < height - 1 ? "." : x < width / 2 ? "S" : "F";
  });
  return `${height},${width}\n${grid}`;
}
