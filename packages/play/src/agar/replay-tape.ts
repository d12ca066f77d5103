import type { ReplayOutput } from "@arcade/agar-engine";

/** Gives a round's replay as it stands. */
type Recording = () => Uint8Array[];

/** Keeps a match's latest two rounds in memory, to be saved as replays. */
export class ReplayTape {
  private rounds: Recording[] = [];

  /** For a match's option of this name. */
  readonly record = (): ReplayOutput => {
    const records: Uint8Array[] = [];
    let listLastRecords: Recording = () => [];
    this.rounds = [() => [...records, ...listLastRecords()], ...this.rounds.slice(0, 1)];
    return {
      open(list: Recording): void {
        listLastRecords = list;
      },
      append: (record) => records.push(record),
      close(): void {
        listLastRecords = () => [];
      },
    };
  };

  /** Whether there is a round before the one that is on. */
  get hasPrevious(): boolean {
    return this.rounds.length > 1;
  }

  /** A whole replay file of a round, up to this moment if it is still on. Null if there is no such round. */
  save(round: "current" | "previous" = "current"): Uint8Array<ArrayBuffer> | null {
    const records = this.rounds.at(round === "current" ? 0 : 1)?.();
    return records ? Uint8Array.from(records.flatMap((record) => [...record])) : null;
  }
}
