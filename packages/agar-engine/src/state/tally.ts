/** What one player has done in one life, or in several added up. No rule reads it. */
export class Tally {
  peak = 0;
  /** Of lives that have ended. */
  ticksAlive = 0;
  foodEaten = 0;
  cellsEaten = 0;
  kills = 0;
  deaths = 0;
  bestRank = Infinity;

  clone(): Tally {
    return this.plus(new Tally());
  }

  plus(other: Tally): Tally {
    const sum = new Tally();
    sum.peak = Math.max(this.peak, other.peak);
    sum.bestRank = Math.min(this.bestRank, other.bestRank);
    sum.ticksAlive = this.ticksAlive + other.ticksAlive;
    sum.foodEaten = this.foodEaten + other.foodEaten;
    sum.cellsEaten = this.cellsEaten + other.cellsEaten;
    sum.kills = this.kills + other.kills;
    sum.deaths = this.deaths + other.deaths;
    return sum;
  }
}
