/** One remembered text. A browser may forbid storage, and the page then just forgets. */
class Memory {
  constructor(
    private readonly storage: () => Storage,
    private readonly key: string,
  ) {}

  get(): string | undefined {
    try {
      return this.storage().getItem(this.key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(value: string): void {
    try {
      this.storage().setItem(this.key, value);
    } catch {
      // Forbidden or full.
    }
  }
}

export const savedName = new Memory(() => localStorage, "arcade-name");
/** For this tab alone, so that two tabs are two players. */
export const savedToken = new Memory(() => sessionStorage, "arcade-token");
