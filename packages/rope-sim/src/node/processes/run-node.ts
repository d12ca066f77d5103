import { randomInt } from "node:crypto";
import { type CoachView, consult, resolveCoach } from "../../coaches/coaches.js";
import { RopeError } from "../../common/error.js";
import { type Random, randomStream } from "../../common/random.js";
import { coachName } from "../../game/cast.js";
import type { MatchEvent } from "../../game/events.js";
import { parseSetup } from "../../game/rules.js";
import type { Settings } from "../../game/settings.js";
import { ANY_PORT, checkAddress, parseAddress } from "../common/address.js";
import { isRole, ROLES, type RoleName, teamCoachedBy } from "../common/roles.js";
import type { NodeStatus } from "../common/status.js";
import { type CoachChoice, loadModule } from "../common/strategy.js";
import { runInBackground } from "./background.js";

/** What `runNode` takes. A part ignores what does not concern its role. */
export interface NodeOptions {
  /** Where the registry listens: `HOST:PORT`, or the two apart. */
  readonly registry: string | { readonly host: string; readonly port: number };
  /** Where a region or the registry listens. A region's default is loopback, the registry's is in `registry`. */
  readonly host?: string;
  /** A region's default is any free port, the registry's is in `registry`. */
  readonly port?: number;
  /** The same for every part, and needed to listen beyond loopback. It admits parts; it does not encrypt. */
  readonly token?: string;
  /** A coach's strategy, `strongest` unless given. */
  readonly coach?: CoachChoice;
  /** The registry holds the seed, and draws one unless given. Every part learns it from the `playing` status. */
  readonly seed?: number;
  /** The registry holds the settings. */
  readonly settings?: Partial<Settings>;
  /** Hears where the part listens, whom it waits for, and when the match begins. */
  readonly onStatus?: (status: NodeStatus) => void;
  /** The repository hears each event, in order. If it throws, the match fails. */
  readonly onEvent?: (event: MatchEvent) => void;
  /** Stops this part, and with it a match that has begun. The promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * Plays one part of an `rmi` match across machines. Parts start in any order and wait for each other. Resolves when
 * the match is over, and rejects with a `RopeError` that names the cause if it fails anywhere.
 */
export async function runNode(role: RoleName, options: NodeOptions): Promise<void> {
  if (!isRole(role)) {
    throw new RopeError("unknown-role", `there is no role ${JSON.stringify(role)}: choose from ${ROLES.join(", ")}`);
  }
  const registry = typeof options.registry === "string" ? parseAddress(options.registry) : options.registry;
  const fallback = role === "registry" ? checkAddress(registry) : ANY_PORT;
  const at = checkAddress({ host: options.host ?? fallback.host, port: options.port ?? fallback.port });
  const { token = "", signal, onEvent, onStatus } = options;
  if (role === "registry") {
    const setup = parseSetup(options.seed ?? randomInt(2 ** 32), options.settings);
    return runInBackground({ kind: "registry", at, token, setup }, { signal, onStatus });
  }
  if (checkAddress(registry).port === 0) throw new RopeError("bad-address", "the registry's port cannot be 0");

  const team = teamCoachedBy(role);
  const choice = (team && options.coach) ?? "strongest";
  const coach = choice instanceof URL ? await loadModule(choice) : resolveCoach(choice);
  let random: Random = Math.random;
  return runInBackground(
    { kind: "member", role, registry, at, token },
    {
      signal,
      onEvent,
      onStatus(status: NodeStatus): void {
        if (team && status.kind === "playing") random = randomStream(status.setup.seed, coachName(team));
        onStatus?.(status);
      },
      pick: (view: CoachView): Promise<number[]> => consult(coach, view, random),
    },
  );
}
