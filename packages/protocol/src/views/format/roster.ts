import type { Identity, PlayerId } from "@arcade/agar-engine";
import { cleanText } from "../../common/text.js";
import { type Reader, ViewError } from "./reader.js";
import type { Writer } from "./writer.js";

/** The most players that a picture may name. */
const MOST_NAMES = 2 ** 18;

/** Writes players for one client: a name and team the first time, and then the id alone. */
export class RosterEncoder {
  private readonly named = new Set<PlayerId>();

  get size(): number {
    return this.named.size;
  }

  write(out: Writer, player: Identity): void {
    const { id } = player;
    if (this.named.has(id)) {
      this.writeKnown(out, id);
      return;
    }
    this.named.add(id);
    out.uint(2 * id + 1);
    out.uint(player.team);
    out.text(player.name);
  }

  /** Writes a player who is sure to have been named, without looking them up. */
  writeKnown(out: Writer, id: PlayerId): void {
    out.uint(2 * id);
  }
}

/** Reads players, and remembers their names. */
export class RosterDecoder {
  private readonly named = new Map<PlayerId, Identity>();

  read(input: Reader): Identity {
    const head = input.uint();
    const id = Math.floor(head / 2);
    if (head % 2 === 1) this.named.set(id, { id, team: input.uint(), name: cleanText(input.text()) });
    if (this.named.size > MOST_NAMES) throw new ViewError(`it names more than ${MOST_NAMES} players`);
    const player = this.named.get(id);
    if (!player) throw new ViewError(`player ${id} was never named`);
    return player;
  }
}
