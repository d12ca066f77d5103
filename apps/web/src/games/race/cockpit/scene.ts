import { findOption, listOptions, type RaceControls, type ReviewWalk } from "@arcade/play/race";
import type { Car, Landing, Motion, Point, Track } from "@arcade/racetrack";
import type { BestLine } from "@arcade/racetrack/internal";
import type { Pen } from "../../../common/surface.js";
import {
  drawArrow,
  drawCar,
  drawCrash,
  drawOutlook,
  drawRoute,
  findCarPatch,
  findStartAngle,
} from "../board/figures.js";
import { CAR_INKS, GHOST_INK, HINT_INK, INK, OUTLOOK_INKS } from "../board/inks.js";
import { drawLabels } from "../board/labels.js";
import { drawReview } from "./review.js";

/** The side of the frame round the nine landing cells. */
const CHOICE_SIDE = 3.1;

/** What is drawn besides the race itself. */
export interface Extras {
  /** It has made as many moves as its rival. */
  readonly ghost?: { readonly line: BestLine; readonly rival: Car } | null;
  readonly hint?: BestLine | null;
  readonly review?: ReviewWalk | null;
  /** What to write beside a car. */
  nameCar(car: Car): string;
}

/** A car on its way: the points that it has passed, the last being where it is now, and where it looks. */
interface Glide extends Point {
  readonly trail: readonly Point[];
  readonly angle: number;
}

/** `done` is the share of the last move that has been made. The car swings round in the first half of it. */
function glide(track: Track, start: Motion, stops: readonly Landing[], done: number): Glide {
  const [from, to] = [stops.at(-2) ?? start, stops.at(-1) ?? start];
  const share = 1 - (1 - done) ** 2;
  const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  const [before, after] = [stops.length - 1, stops.length].map((made) => {
    const moving = stops.findLast(({ vx, vy }, index) => index < made && (vx !== 0 || vy !== 0));
    return moving ? Math.atan2(moving.vy, moving.vx) : findStartAngle(track, start);
  });
  const swing = Math.atan2(Math.sin(after - before), Math.cos(after - before));
  return { ...at, trail: [start, ...stops.slice(0, -1), at], angle: before + swing * Math.min(1, 2 * done) };
}

export function locateCar({ race, playback }: RaceControls, car: Car): Glide {
  return glide(race.track, race.starts[race.cars.indexOf(car)], car.history, playback.doneBy(car));
}

/** Marks the last move and its repeat alike, to show that they are the same. */
function highlightVelocity(pen: Pen, { x, y, vx, vy }: Car): void {
  pen.strokeStyle = "rgb(255 226 60 / 0.5)";
  pen.lineWidth = 0.55;
  pen.beginPath();
  pen.moveTo(x - vx, y - vy);
  pen.lineTo(x + vx, y + vy);
  pen.stroke();
}

function drawChoice(pen: Pen, scale: number, { race, selected }: RaceControls): void {
  const car = race.current;
  const coast = findOption(race, "NONE").target;
  pen.fillStyle = "rgb(255 255 255 / 0.62)";
  pen.strokeStyle = CAR_INKS[race.cars.indexOf(car)];
  pen.lineWidth = 1.2 / scale;
  pen.beginPath();
  pen.roundRect(coast.x - CHOICE_SIDE / 2, coast.y - CHOICE_SIDE / 2, CHOICE_SIDE, CHOICE_SIDE, 0.5);
  pen.fill();
  pen.stroke();
  const { target, landing, outlook } = findOption(race, selected);
  if (selected !== "NONE") drawArrow(pen, scale, car, coast, { ink: `${INK}88`, dashed: true });
  drawArrow(pen, scale, car, target, { ink: OUTLOOK_INKS[outlook] });
  if (outlook === "crash") drawCrash(pen, scale, landing, 0.4);
}

/** They lie on the other cars, so that a cell that is taken shows its cross, but leave the driver's own car clear. */
function drawOutlooks(pen: Pen, { race, selected }: RaceControls): void {
  const { x, y } = race.current;
  for (const { target, outlook, move } of listOptions(race)) {
    if (target.x !== x || target.y !== y) drawOutlook(pen, target, outlook, move === selected);
  }
}

/** No name hides a car or a landing cell, and that of the followed car has the first pick of a place. */
function drawNames(pen: Pen, scale: number, controls: RaceControls, extras: Extras, places: readonly Point[]): void {
  const { race, choosing, followed } = controls;
  const patches = places.map((at) => findCarPatch(at, scale));
  const { x, y, vx, vy } = followed;
  const choice = { x: x + vx, y: y + vy, width: CHOICE_SIDE, height: CHOICE_SIDE };
  // From afar the car is drawn larger than the frame.
  const isInChoice = choosing && Math.max(Math.abs(vx), Math.abs(vy)) <= 1 && patches[0].width < CHOICE_SIDE;
  const labels = race.cars.map((car, index) => ({
    beside: car === followed && isInChoice ? choice : patches[index],
    text: extras.nameCar(car),
    ink: CAR_INKS[index],
  }));
  labels.unshift(...labels.splice(race.cars.indexOf(followed), 1));
  drawLabels(pen, scale, labels, choosing ? [choice, ...patches] : patches);
}

/** All that lies on the ground, from the bottom up. */
export function drawRace(pen: Pen, scale: number, controls: RaceControls, extras: Extras, coaching: boolean): void {
  const { race, playback, choosing } = controls;
  const { ghost, hint } = extras;
  const glides = race.cars.map((car) => locateCar(controls, car));
  if (choosing && coaching) highlightVelocity(pen, race.current);
  if (ghost) drawRoute(pen, scale, [ghost.line.from, ...ghost.line.stops], { ink: `${GHOST_INK}99`, dashed: true });
  if (hint) drawRoute(pen, scale, [hint.from, ...hint.stops], { ink: HINT_INK, dashed: true });
  for (const [index, { trail }] of glides.entries()) drawRoute(pen, scale, trail, { ink: CAR_INKS[index] });
  if (choosing) drawChoice(pen, scale, controls);
  if (ghost) {
    const { line, rival } = ghost;
    const made = rival.history.length;
    const done = made > line.stops.length ? 1 : playback.doneBy(rival);
    drawCar(pen, scale, { ...glide(race.track, line.from, line.stops.slice(0, made), done), index: null });
  }
  for (const [index, car] of race.cars.entries()) {
    const at = glides[index];
    const impact = car.crashed ? Math.max(0, playback.doneBy(car) - 0.6) / 0.4 : 0;
    if (impact > 0) drawCrash(pen, scale, at, impact);
    drawCar(pen, scale, { ...at, index, angle: at.angle + impact * 0.7 });
  }
  if (choosing) drawOutlooks(pen, controls);
  drawNames(pen, scale, controls, extras, glides);
  if (extras.review && !playback.sliding) drawReview(pen, scale, extras.review);
}
