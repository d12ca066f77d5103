import { ProfileKeeper, type ProfileStore, toLocalDate } from "@arcade/play/profile";
import { signal } from "@preact/signals";
import { get, update } from "idb-keyval";

const KEY = "arcade-profile";
/** A store that takes longer to open does not hold up the page. */
const LOAD_MS = 2000;

const otherTabs = new BroadcastChannel(KEY);

/** Whatever else lies under the key is then named as damaged. */
const toText = (stored: unknown): string | undefined => (stored === undefined ? undefined : String(stored));

const store: ProfileStore = {
  place: "this browser",
  read: async () => toText(await get(KEY)),
  async update(change) {
    // One transaction, which no other tab can come between.
    await update(KEY, (stored) => change(toText(stored)));
    otherTabs.postMessage(null);
  },
};

export const keeper: ProfileKeeper = new ProfileKeeper(store, () => {
  profile.value = keeper.profile;
  profileProblem.value = keeper.problem;
});

/** The keeper's profile and problem, for components to follow. */
export const profile = signal(keeper.profile);
export const profileProblem = signal("");

export const getToday = (): string => toLocalDate(new Date());

/** Reads the profile, now and whenever another tab has changed it. */
export function loadProfile(): Promise<void> {
  otherTabs.onmessage = () => keeper.load();
  return Promise.race([keeper.load(), new Promise<void>((resolve) => setTimeout(resolve, LOAD_MS))]);
}
