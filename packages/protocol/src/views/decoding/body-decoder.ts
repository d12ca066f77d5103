import type { CellView, FoodView, Point, SpikeView } from "@arcade/agar-engine";
import {
  BODY_CHANGES,
  END,
  GONE,
  MOVED,
  NEW_CELL,
  NEW_SPIKE,
  PLACE_STEPS,
  RESIZED,
  SIZE_STEPS,
} from "../format/format.js";
import { type Reader, ViewError } from "../format/reader.js";
import type { RosterDecoder } from "../format/roster.js";

export type Body = CellView | SpikeView | FoodView;

/** The most bodies that a picture may hold. */
const MOST_BODIES = 2 ** 20;

function changed(input: Reader, body: Body, change: number): Body {
  const x = body.x + (change & MOVED ? input.int() / PLACE_STEPS : 0);
  const y = body.y + (change & MOVED ? input.int() / PLACE_STEPS : 0);
  const size = body.size + (change & RESIZED ? input.int() / SIZE_STEPS : 0);
  if (size < 0) throw new ViewError(`the size of body ${body.id} is negative`);
  return { ...body, x, y, size };
}

function added(input: Reader, change: number, camera: Point, roster: RosterDecoder): Body {
  const id = input.uint();
  const x = camera.x + input.int() / PLACE_STEPS;
  const y = camera.y + input.int() / PLACE_STEPS;
  const size = input.uint() / SIZE_STEPS;
  if (change === NEW_SPIKE) return { id, x, y, size };
  if (change !== NEW_CELL) return { id, x, y, size, team: input.uint() };
  const { id: owner, team, name } = roster.read(input);
  return { id, x, y, size, owner, team, name };
}

/** The bodies that `held` turns into by a frame's list of changes. */
export function readBodies(input: Reader, held: readonly Body[], camera: Point, roster: RosterDecoder): Body[] {
  const bodies: Body[] = [];
  let old = 0;
  for (let head = input.uint(); head !== END; head = input.uint()) {
    const change = head % BODY_CHANGES;
    const reached = old + Math.floor(head / BODY_CHANGES);
    if (change === END) throw new ViewError("a body's change is of no known kind");
    if (reached + (change > GONE ? 0 : 1) > held.length) throw new ViewError("it changes a body that was never sent");
    while (old < reached) bodies.push(held[old++]);
    if (change > GONE) bodies.push(added(input, change, camera, roster));
    else if (change === GONE) old++;
    else bodies.push(changed(input, held[old++], change));
  }
  while (old < held.length) bodies.push(held[old++]);
  if (bodies.length > MOST_BODIES) throw new ViewError(`it holds more than ${MOST_BODIES} bodies`);
  return bodies;
}
