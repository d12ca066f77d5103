import { OUT } from "@arcade/play/race";
import { type Car, type Decision, type Move, type Race, recordRace, type Turn } from "@arcade/racetrack";
import { drawRows, recordTurn } from "@arcade/racetrack/internal";
import { type Bot, BotFault } from "./bot.js";
import type { RaceUpdate } from "./module-calls.js";

function viewCar({ id, x, y, vx, vy, crossings, crashed }: Car): object {
  return { id, x, y, vx, vy, crossings, crashed };
}

/** A bot that drives one car in one race, from its start. Any fault puts the car out. */
export class RaceBot {
  fault: BotFault | undefined;
  /** The turns that had been played when it was last asked, and its answer. */
  private last: { turns: readonly Turn[]; choice: Promise<Move | Decision> } | undefined;

  constructor(
    private readonly bot: Bot<"race">,
    private readonly race: Race,
    car: string,
    private readonly onFault?: (fault: BotFault) => void,
  ) {
    const { track } = race;
    const ground = bot.program.isModule ? { record: recordRace(race) } : { track: drawRows(track, track.cars) };
    // Nothing in a race is random, so there is no seed to pass on.
    bot.begin(0, { car, ...ground });
  }

  /** Its move, when its car is the current one. Asked twice for one turn, as after a pause, the bot thinks once. */
  decide(): Promise<Move | Decision> {
    if (this.fault) return Promise.resolve(OUT);
    const { turns, round, current, cars } = this.race;
    const seen = this.last?.turns ?? [];
    const kept = seen.findLastIndex((turn, index) => turn === turns[index]) + 1;
    if (this.last && kept === seen.length && kept === turns.length) return this.last.choice;
    const update: RaceUpdate = { kept, moves: turns.slice(kept).map(recordTurn) };
    const view = this.bot.program.isModule ? update : { round, you: viewCar(current), cars: cars.map(viewCar) };
    const choice = this.bot.ask(view, `move ${current.history.length + 1}`).catch((fault: unknown) => {
      if (!(fault instanceof BotFault)) throw fault;
      if (!this.fault) this.onFault?.(fault);
      this.fault ??= fault;
      return OUT;
    });
    this.last = { turns: [...turns], choice };
    return choice;
  }

  /** Tells the bot the result, if the race has one. */
  async end(): Promise<void> {
    if (this.race.result) await this.bot.end(this.race.result);
  }
}
