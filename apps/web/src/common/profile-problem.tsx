import type { JSX } from "preact";
import { profileProblem } from "./profile.js";

/** Says why nothing is being saved, if that is so. */
export function ProfileProblem(): JSX.Element | null {
  return profileProblem.value ? (
    <p class="problem profile-problem" role="alert">
      {profileProblem.value}
    </p>
  ) : null;
}
