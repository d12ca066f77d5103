/** CPU milliseconds a game-second, against the number of players. */
export interface Series {
  readonly name: string;
  readonly points: readonly { readonly players: number; readonly ms: number }[];
}

const [WIDTH, HEIGHT] = [640, 380];
const FRAME = { left: 90, right: 520, top: 20, bottom: 330 };
const COLORS = ["#1a7f37", "#0969da"];

/** Both axes are logarithmic: a cost in proportion to the players rises one decade a decade. */
const placeX = (players: number): number => FRAME.left + ((Math.log10(players) - 1) / 3) * (FRAME.right - FRAME.left);
const placeY = (ms: number): number => FRAME.bottom - (Math.log10(ms) / 4) * (FRAME.bottom - FRAME.top);

function text(x: number, y: number, words: string, anchor: string, fill = "#444"): string {
  const escaped = words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${x.toFixed(0)}" y="${y.toFixed(0)}" text-anchor="${anchor}" fill="${fill}">${escaped}</text>`;
}

function axes(): string[] {
  const across = [10, 100, 1000, 10_000].flatMap((players) => [
    `<path d="M${placeX(players).toFixed(0)} ${FRAME.top}V${FRAME.bottom}" stroke="#ddd"/>`,
    text(placeX(players), FRAME.bottom + 18, players.toLocaleString("en-US"), "middle"),
  ]);
  const up = [1, 10, 100, 1000, 10_000].flatMap((ms) => [
    `<path d="M${FRAME.left} ${placeY(ms).toFixed(0)}H${FRAME.right}" stroke="${ms === 1000 ? "#888" : "#ddd"}"/>`,
    text(FRAME.left - 8, placeY(ms) + 4, `${ms.toLocaleString("en-US")} ms`, "end"),
  ]);
  return [
    ...across,
    ...up,
    text(FRAME.left + 6, placeY(1000) - 5, "real time on one core", "start"),
    text((FRAME.left + FRAME.right) / 2, HEIGHT - 10, "CPU time a game-second, against players", "middle"),
  ];
}

function line({ name, points }: Series, index: number): string[] {
  const color = COLORS[index % COLORS.length];
  const places = points.map(({ players, ms }) => [Math.round(placeX(players)), Math.round(placeY(ms))]);
  const [x, y] = places[places.length - 1];
  return [
    `<polyline points="${places.join(" ")}" fill="none" stroke="${color}" stroke-width="2"/>`,
    ...places.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="4" fill="${color}"/>`),
    text(x + 10, y + 4, name, "start", color),
  ];
}

/** An SVG picture of the series. */
export function plot(series: readonly Series[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="12">`,
    "<title>Agar's CPU time against the number of players</title>",
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...axes(),
    ...series.flatMap(line),
    "</svg>\n",
  ].join("\n");
}
