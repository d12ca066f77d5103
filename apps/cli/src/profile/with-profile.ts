import { ProfileKeeper } from "@arcade/play/profile";
import type { Shell } from "../command/shell.js";
import { ProfileFile } from "./profile-file.js";

/** The menu runs one command after another, and one telling is enough. */
let toldOf = "";

/** Lends the player's profile, and waits until all is saved. What is wrong with it is told, and stops nothing. */
export async function withProfile<Result>(
  shell: Shell,
  use: (keeper: ProfileKeeper) => Promise<Result>,
): Promise<Result> {
  const file = new ProfileFile();
  const keeper: ProfileKeeper = new ProfileKeeper(file, () => {
    if (!keeper.problem || file.place === toldOf) return;
    toldOf = file.place;
    shell.tell(keeper.problem);
  });
  await keeper.load();
  try {
    return await use(keeper);
  } finally {
    await keeper.settle();
  }
}
