import { Cell, cellAt, isFinish, type Point, type Start, type Track } from "@arcade/racetrack";
import { ARROW_X, ARROW_Y, MAX_CARS, pathBetween } from "@arcade/racetrack/internal";

/** The track after an edit, which is the same object if nothing has changed; or why the edit cannot be made. */
export type Edit = Track | string;

const CAR_NAMES = [..."abcdefghi"];

/** A drag chooses the finish line's way unless that makes the line this many times longer: it then went across the road. */
const MAX_LINE_RATIO = 2;

export const isSameCell = (one: Point, other: Point): boolean => one.x === other.x && one.y === other.y;
const findCar = ({ cars }: Track, cell: Point): Start | undefined => cars.find((car) => isSameCell(car, cell));

/** Sweeps a round brush, `size` cells across, along a line. Road spares the finish line and the wall round the sheet. */
export function paint(track: Track, from: Point, to: Point, size: number, kind: "road" | "wall"): Track {
  const { width, height } = track;
  const cells = track.cells.slice();
  const [rim, reach] = [kind === "road" ? 1 : 0, Math.floor(size / 2)];
  let isChanged = false;
  let last = from;
  for (const next of [from, ...pathBetween(from, to)]) {
    // Cells that meet only at a corner are a gap: in a wall that a car slips through, in a road that looks cut.
    for (const centre of size === 1 ? [{ x: next.x, y: last.y }, next] : [next]) {
      for (let y = Math.max(rim, centre.y - reach); y <= Math.min(height - 1 - rim, centre.y + reach); y++) {
        for (let x = Math.max(rim, centre.x - reach); x <= Math.min(width - 1 - rim, centre.x + reach); x++) {
          const isDone = (cells[y * width + x] === Cell.Wall) === (kind === "wall");
          if (isDone || (x - centre.x) ** 2 + (y - centre.y) ** 2 > (size / 2) ** 2) continue;
          cells[y * width + x] = kind === "wall" ? Cell.Wall : Cell.Road;
          isChanged = true;
        }
      }
    }
    last = next;
  }
  const cars = track.cars.filter(({ x, y }) => cells[y * width + x] !== Cell.Wall);
  return isChanged ? { width, height, cells, cars } : track;
}

/** The cells from wall to wall through `cell`, along one axis. */
function listSpan(track: Track, cell: Point, axis: "x" | "y"): Point[] {
  const at = (place: number): Point => ({ ...cell, [axis]: place });
  const isOpen = ({ x, y }: Point): boolean => cellAt(track, x, y) !== Cell.Wall;
  let place = cell[axis];
  while (isOpen(at(place - 1))) place--;
  const span: Point[] = [];
  while (isOpen(at(place))) span.push(at(place++));
  return span;
}

/**
 * Moves the finish line to the first road that a drag meets, from wall to wall, to be crossed the way of the drag.
 * A tap points it away from the first car, or turns round the line that is there.
 */
export function layFinish(track: Track, from: Point, to: Point): Edit {
  const cell = [from, ...pathBetween(from, to)].find(({ x, y }) => cellAt(track, x, y) !== Cell.Wall);
  if (!cell) return "The finish line goes across the road.";
  const lines = { x: listSpan(track, cell, "y"), y: listSpan(track, cell, "x") };
  const old = cellAt(track, cell.x, cell.y);
  const turned = { x: -ARROW_X[old], y: -ARROW_Y[old] };
  const drag = isSameCell(from, to) ? turned : { x: to.x - from.x, y: to.y - from.y };
  const shortest = lines.x.length <= lines.y.length ? "x" : "y";
  const dragged = Math.abs(drag.x) >= Math.abs(drag.y) ? "x" : "y";
  const isFit = drag === turned || lines[dragged].length <= MAX_LINE_RATIO * lines[shortest].length;
  const axis = drag[dragged] !== 0 && isFit ? dragged : shortest;
  const way = (axis === dragged && drag[axis]) || cell[axis] - (track.cars[0] ?? cell)[axis] || 1;
  if (lines[axis].some((place) => findCar(track, place))) return "A car stands where the line would go.";
  const arrow = (axis === "x" ? ARROW_X : ARROW_Y).indexOf(Math.sign(way));
  const cells = track.cells.map((kind) => (isFinish(kind) ? Cell.Road : kind));
  for (const { x, y } of lines[axis]) cells[y * track.width + x] = arrow;
  return cells.every((kind, at) => kind === track.cells[at]) ? track : { ...track, cells };
}

/** A tap on a car takes it away, and a drag moves it. From anywhere else, a new car goes where the gesture ends. */
export function placeCar(track: Track, from: Point, to: Point, isTap: boolean): Edit {
  const held = findCar(track, from);
  const others = track.cars.filter((car) => car !== held);
  if (held && isSameCell(from, to)) return isTap ? { ...track, cars: others } : track;
  if (others.length >= MAX_CARS) return `A track has ${MAX_CARS} cars at most.`;
  if (cellAt(track, to.x, to.y) !== Cell.Road || findCar(track, to)) return "A car needs a free cell of road.";
  const [unused] = CAR_NAMES.filter((name) => others.every(({ id }) => id !== name));
  const cars = [...others, { id: held?.id ?? unused, x: to.x, y: to.y }];
  // Cars move in reading order, as they will when the track is read from its file.
  return { ...track, cars: cars.sort((one, other) => one.y - other.y || one.x - other.x) };
}
