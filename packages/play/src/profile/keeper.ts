import type { Change } from "./changes.js";
import { createProfile, formatProfile, type Profile, ProfileError, parseProfile } from "./format.js";

/** Where a profile's text is kept. Both methods throw, or reject, with a message that names the cause. */
export interface ProfileStore {
  /** What a sentence calls it: a file's path, or "this browser". */
  readonly place: string;
  /** The text, or `undefined` if there is none yet. It creates nothing. */
  read(): string | undefined | Promise<string | undefined>;
  /** Replaces the text, whole or not at all, while no other game can. If `change` throws, nothing is written. */
  update(change: (stored: string | undefined) => string): void | Promise<void>;
}

/** The profile as the screens use it. Nothing here throws: what cannot be stored is remembered until the game is left. */
export class ProfileKeeper {
  /** A sentence on why nothing is being saved, or "". */
  problem = "";
  private stored = createProfile(Math.random().toString(36).slice(2));
  private unsaved: Change[] = [];
  private current = this.stored;
  private queue = Promise.resolve();

  /** `onChange` is called when `profile` or `problem` may have changed. */
  constructor(
    private readonly store: ProfileStore,
    private readonly onChange?: () => void,
  ) {}

  get profile(): Profile {
    return this.current;
  }

  /** Reads the store: at the start, and again to see what other games have saved. */
  load(): Promise<void> {
    return this.enqueue("read", async () => {
      this.stored = this.parse(await this.store.read());
      if (this.unsaved.length === 0) this.problem = "";
    });
  }

  /** Shows in `profile` at once, and is stored in the background, on top of whatever other games have stored. */
  save(change: Change): Promise<void> {
    this.unsaved.push(change);
    this.current = change(this.current);
    this.onChange?.();
    return this.enqueue("written", async () => {
      const changes = [...this.unsaved];
      if (changes.length === 0) return;
      let saved = this.stored;
      await this.store.update((source) => {
        saved = applyAll(changes, this.parse(source));
        return formatProfile(saved);
      });
      this.stored = saved;
      this.unsaved = this.unsaved.slice(changes.length);
      this.problem = "";
    });
  }

  /** Resolves once all that was asked so far is done. Wait for it before the program ends. */
  settle(): Promise<void> {
    return this.queue;
  }

  private parse(source: string | undefined): Profile {
    // A profile that was deleted starts under a new id, or its counts would hide behind those of an old export.
    return source === undefined ? createProfile(Math.random().toString(36).slice(2)) : parseProfile(source);
  }

  private enqueue(verb: string, work: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(work)
      .catch((error: unknown) => {
        const cause = error instanceof Error ? error.message : String(error);
        const fault = error instanceof ProfileError ? cause : `cannot be ${verb} (${cause.replace(/\.$/, "")})`;
        this.problem = `The profile in ${this.store.place} ${fault}. It is left as it is, and new records are not saved.`;
      })
      .then(() => {
        this.current = applyAll(this.unsaved, this.stored);
        this.onChange?.();
      });
    return this.queue;
  }
}

function applyAll(changes: readonly Change[], profile: Profile): Profile {
  return changes.reduce((sum, change) => change(sum), profile);
}
