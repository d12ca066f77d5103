import { ENTITIES, type EntityName } from "../game/cast.js";

/** One count for each of the 13 entities: the referee, coach 1 and that team, coach 2 and that team. */
export class VectorClock {
  private readonly counts: number[] = ENTITIES.map(() => 0);

  /** A copy of the counts. */
  read(): number[] {
    return [...this.counts];
  }

  /** Counts one more step of an entity, and returns the new counts. Only that entity's own clock should. */
  tick(entity: EntityName): number[] {
    const index = ENTITIES.indexOf(entity);
    if (index < 0) throw new RangeError(`a vector clock has no entry for ${entity}`);
    this.counts[index]++;
    return this.read();
  }

  /** Takes the larger of each count and another clock's. */
  merge(other: readonly number[]): void {
    if (other.length !== ENTITIES.length) {
      throw new RangeError(`a vector clock has ${ENTITIES.length} entries, not ${other.length}`);
    }
    const { counts } = this;
    for (let index = 0; index < counts.length; index++) if (other[index] > counts[index]) counts[index] = other[index];
  }
}
