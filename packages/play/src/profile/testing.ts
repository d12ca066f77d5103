import type { ProfileStore } from "./keeper.js";

/** A store that keeps its text in memory. */
export function makeStore(text?: string): ProfileStore & { text?: string } {
  return {
    text,
    place: "memory",
    read() {
      return this.text;
    },
    update(change) {
      this.text = change(this.text);
    },
  };
}
