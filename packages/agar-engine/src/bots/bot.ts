import { type Point, radiusOf } from "../math/geometry.js";
import { Random } from "../math/random.js";
import { SettingsError, ticksIn } from "../settings/settings.js";
import type { Action, View } from "../view/view.js";
import type { Glimpse } from "../world/glimpse.js";
import { findGift, findHeir, meetingPlace } from "./gift.js";
import { findHazards, type Hazards, isSafe } from "./hazards.js";
import { steer } from "./steering.js";
import { canSpread, findStrike } from "./strike.js";
import { type Sighting, type Surroundings, survey } from "./surroundings.js";
import { chooseGoal } from "./target.js";
import { drawTemperament, LEVELS, type Level, type Temperament } from "./temperament.js";
import { along, distance, toward, turned } from "./vector.js";

/** A player that is a program: it is shown its own view a few times a second, and says what to do until the next. */
export type Bot = (view: View) => Action;

/** Game time from one thought of a bot to its next, about as long as a person takes to react. */
export const THINK_SECONDS = 0.16;

/** Board units from its rim at which a bot points. Near enough that its other cells gather there, to merge. */
const POINTER_REACH = 40;
/** A chase that has caught nothing in so many seconds is given up, and the bot grazes for so many. */
const CHASE_SECONDS = 4;
const REST_SECONDS = 3;
/** Seconds after a split in which a bot does not split again: its half is still in flight. */
const STRIKE_SECONDS = 1;
/** With nothing in sight, a bot strolls to a random place, and picks another when it is this near, in board units. */
const ARRIVED = 40;

/** What a built-in bot remembers from one thought to the next. */
export class Mind {
  private readonly random: Random;
  private readonly temperament: Temperament;
  private sighting: Sighting | null = null;
  private heading: Point;
  private stroll: Point | null = null;
  private chaseStart: number | null = null;
  private nextChase = 0;
  private nextStrike = 0;

  private constructor(random: Random, temperament: Temperament, heading: Point) {
    this.random = random;
    this.temperament = temperament;
    this.heading = heading;
  }

  static create(seed: number, level: Level): Mind {
    if (!LEVELS.includes(level)) {
      throw new SettingsError(`level must be one of ${LEVELS.join(", ")}, not ${String(level)}`);
    }
    const random = new Random(seed);
    return new Mind(random, drawTemperament(random, level), random.direction());
  }

  clone(): Mind {
    const random = new Random(this.random);
    return Object.assign(new Mind(random, this.temperament, this.heading), this, { random });
  }

  think(view: Glimpse): Action {
    // Fresh on the board, it has no course to keep, so it always looks.
    const newborn = this.sighting === null;
    const scene = survey(view, this.sighting);
    this.sighting = scene && { tick: view.tick, opponents: scene.opponents };
    if (!scene) return { dx: 0, dy: 0 };
    const { caution, daydream, shrewd } = this.temperament;
    if (!newborn && daydream > 0 && this.random.next() < daydream) return this.action(scene, false);
    const strike = this.strike(scene);
    if (strike) {
      this.heading = strike;
      return this.action(scene, true);
    }
    const hazards = findHazards(scene, caution);
    const heir = shrewd ? findHeir(scene) : null;
    const gift = heir && isSafe(scene.me, scene.me, hazards) ? findGift(scene, heir) : null;
    this.heading = gift ?? this.course(scene, hazards, heir);
    if (gift) return { ...this.action(scene, false), throw: true };
    return this.action(scene, shrewd && canSpread(scene, this.heading));
  }

  private action({ me, view: { camera } }: Surroundings, split: boolean): Action {
    const aim = along(me, this.heading, radiusOf(me.size) + POINTER_REACH);
    return { dx: aim.x - camera.x, dy: aim.y - camera.y, split };
  }

  private strike(scene: Surroundings): Point | null {
    const { nerve, wobble } = this.temperament;
    const direction = scene.view.tick >= this.nextStrike ? findStrike(scene) : null;
    if (!direction || this.random.next() >= nerve) return null;
    this.nextStrike = scene.view.tick + ticksIn(STRIKE_SECONDS, scene.settings);
    return turned(direction, this.random.between(-wobble, wobble));
  }

  private course(scene: Surroundings, hazards: Hazards, heir: Point | null): Point {
    const { turnCost, shrewd } = this.temperament;
    const hunger = scene.view.tick >= this.nextChase ? this.temperament.hunger : 0;
    const goal = chooseGoal(scene, hazards, this.heading, { hunger, turnCost });
    this.tire(scene, Boolean(goal?.prey));
    const meeting = shrewd && !goal?.prey ? meetingPlace(scene) : null;
    const wish = toward(scene.me, heir ?? meeting ?? goal?.place ?? this.strollTarget(scene), this.heading);
    return steer(scene, hazards, this.heading, wish);
  }

  private tire({ view: { tick }, settings }: Surroundings, chasing: boolean): void {
    this.chaseStart = chasing ? (this.chaseStart ?? tick) : null;
    if (this.chaseStart !== null && tick - this.chaseStart >= ticksIn(CHASE_SECONDS, settings)) {
      this.nextChase = tick + ticksIn(REST_SECONDS, settings);
    }
  }

  private strollTarget({ me, settings: { boardSize } }: Surroundings): Point {
    if (!this.stroll || distance(me, this.stroll) < radiusOf(me.size) + ARRIVED) {
      this.stroll = { x: this.random.between(0, boardSize), y: this.random.between(0, boardSize) };
    }
    return this.stroll;
  }
}

/** A built-in bot, with a temperament and a memory of its own. The same seed and views give the same actions. */
export function createBot(seed: number, level: Level = "normal"): Bot {
  const mind = Mind.create(seed, level);
  return (view) => mind.think(view);
}
