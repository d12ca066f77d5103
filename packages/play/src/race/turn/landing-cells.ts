import {
  accelerationOf,
  type Landing,
  MOVES,
  type Move,
  moveToward,
  type Outlook,
  type Point,
  type Race,
} from "@arcade/racetrack";

/** One of the nine moves of a turn. */
export interface Option {
  move: Move;
  /** The cell aimed at. A crash or the finish ends the move short of it, on `landing`. */
  target: Point;
  landing: Landing;
  outlook: Outlook;
}

/** An outlook can take milliseconds, too long for every frame. `race.cars` is another array after each turn or undo. */
const known = new WeakMap<Race["cars"], Option[]>();

/** The current car's nine moves, in the order of the keypad. */
export function listOptions(race: Race): readonly Option[] {
  const { x, y, vx, vy } = race.current;
  const options =
    known.get(race.cars) ??
    MOVES.map((move) => {
      const push = accelerationOf(move);
      const target = { x: x + vx + push.x, y: y + vy + push.y };
      return { move, target, landing: race.preview(move), outlook: race.outlook(move) };
    });
  known.set(race.cars, options);
  return options;
}

export function findOption(race: Race, move: Move): Option {
  return listOptions(race)[MOVES.indexOf(move)];
}

/** The move that a cell stands for. A finishing move may aim past the grid's edge, so its finish cell counts too. */
export function findOptionAt(race: Race, cell: Point): Option | undefined {
  const isCell = ({ x, y }: Point): boolean => x === cell.x && y === cell.y;
  const options = listOptions(race);
  return (
    options.find(({ target }) => isCell(target)) ??
    options.find(({ outlook, landing }) => outlook === "finish" && isCell(landing))
  );
}

/** The move that lies one step away on the keypad. */
export function shiftMove(move: Move, by: Point): Move {
  const { x, y } = accelerationOf(move);
  return moveToward(x + by.x, y + by.y);
}
