import { Box } from "../math/geometry.js";
import { IntList } from "../math/int-list.js";
import type { State } from "./state.js";

/** Two lanes of multiply-and-shift over the exact bits of numbers. It tells states apart; it is no defence against forgery. */
class Digest {
  private readonly bits = new DataView(new ArrayBuffer(8));
  private low = 0x811c9dc5;
  private high = 0x9e3779b9;

  add(values: ArrayLike<number>, count: number = values.length): void {
    for (let index = 0; index < count; index++) {
      this.bits.setFloat64(0, values[index]);
      this.mix(this.bits.getInt32(0));
      this.mix(this.bits.getInt32(4));
    }
  }

  toString(): string {
    return [this.high, this.low].map((lane: number) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
  }

  private mix(word: number): void {
    this.low = Math.imul(this.low ^ word, 0x85ebca6b);
    this.low ^= this.low >>> 15;
    this.high = Math.imul(this.high + word, 0xc2b2ae35);
    this.high ^= this.high >>> 13;
  }
}

/** Sixteen hexadecimal digits that stand for everything on the board, the players' intentions and the random state. */
export function hashState({ tick, lastId, random, bodies, pellets, players }: State): string {
  const digest = new Digest();
  digest.add([tick, lastId, bodies.count, players.joined, ...random.state]);
  for (const column of bodies.columns()) digest.add(column, bodies.count);
  const all = new IntList();
  pellets.search(new Box(0, 0, Infinity, Infinity), all);
  for (const pellet of all.items.subarray(0, all.length)) {
    digest.add([pellets.id[pellet], pellets.x(pellet), pellets.y(pellet)]);
  }
  for (const player of players.slots) {
    if (!player) continue;
    digest.add([
      player.id,
      player.team,
      player.respawnTick,
      players.aimX[player.slot],
      players.aimY[player.slot],
      player.pointerX,
      player.pointerY,
    ]);
    digest.add([player.pointing, player.wantsSplit, player.wantsThrow].map(Number));
  }
  return digest.toString();
}
