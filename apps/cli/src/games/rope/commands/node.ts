import { count } from "@arcade/play/common";
import { RopeError } from "@arcade/rope-sim";
import { type NodeStatus, ROLES, type RoleName, runNode } from "@arcade/rope-sim/node";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type TimeLimitFlag, timeLimitOption } from "../../../bots/time-limit.js";
import { Failure, UsageError } from "../../../command/errors.js";
import { drawSeed, wholeNumber, withExamples, withList } from "../../../command/options.js";
import { print } from "../../../command/print.js";
import { Prompter } from "../../../command/prompter.js";
import type { Shell } from "../../../command/shell.js";
import { CoachStaff, seatCoach } from "./coach-choice.js";
import { MatchFiles } from "./match-files.js";
import { type RuleOptions, readRules, withRules } from "./options.js";
import { playPlain } from "./plain.js";

interface NodeFlags extends RuleOptions, TimeLimitFlag {
  registry: string;
  host?: string;
  port?: number;
  token?: string;
  coach?: string;
  log?: string;
  shiviz?: string;
}

const ROLE_HELP = {
  registry: "where the others meet; takes the seed and the settings",
  repository: "a region: writes the log, tells the match; takes --log, --shiviz",
  bench: "a region",
  playground: "a region",
  "referee-site": "a region",
  referee: "starts the trials and names the winners",
  "coach-T": "coach-1 and coach-2; take --coach",
  "contestant-T-N": "contestant-1-1 to contestant-2-5",
};

const ABOUT = `
A match needs all 18 parts. Start them in any order: each says whom it waits
for, and the match begins when all are there. The registry and the regions
listen on loopback, unless --host says otherwise; then all need one token.`;

const FOR_REGISTRY = { roles: /^registry$/, words: "the registry" };
const FOR_REPOSITORY = { roles: /^repository$/, words: "the repository" };
const FOR_LISTENERS = {
  roles: /^(registry|repository|bench|playground|referee-site)$/,
  words: "the registry and the regions",
};

/** The roles that a flag concerns. On another it would do nothing, and the match would not be the one asked for. */
const FLAG_OWNERS: Readonly<Record<string, typeof FOR_REGISTRY>> = {
  "--seed": FOR_REGISTRY,
  "--shift": FOR_REGISTRY,
  "--stop-when-decided": FOR_REGISTRY,
  "--set": FOR_REGISTRY,
  "--host": FOR_LISTENERS,
  "--port": FOR_LISTENERS,
  "--log": FOR_REPOSITORY,
  "--shiviz": FOR_REPOSITORY,
  "--coach": { roles: /^coach-/, words: "coach-1 and coach-2" },
};

/** More missing parts than this are counted, not named. */
const MOST_NAMES = 4;

function parseRole(text: string): RoleName {
  const role = ROLES.find((name) => name === text);
  if (role) return role;
  throw new InvalidArgumentError(`Choose from ${ROLES.join(", ")}.`);
}

export function defineNode(command: Command, shell: Shell): void {
  command
    .description("run one part of a match across machines")
    .argument("<role>", "one of the roles below", parseRole)
    .requiredOption("--registry <host:port>", "where the registry listens")
    .option("--host <host>", "where this region or registry listens (default for a region: 127.0.0.1)")
    .option("--port <port>", "its port (default for a region: any free one)", wholeNumber(0, 65535))
    .addOption(new Option("--token <secret>", "the same for all parts").env("ARCADE_ROPE_TOKEN"))
    .option("--coach <coach>", "how this coach picks; strongest unless given")
    .addOption(timeLimitOption(0))
    .option("--log <file>", "where the repository's log goes (default: a new rope-SEED.log)")
    .option("--shiviz <file>", "where the repository also writes the run as ShiViz reads it")
    .addHelpText("after", ABOUT)
    .action((role: RoleName, flags: NodeFlags) => {
      refuseStrayFlags(command, role);
      const staff = new CoachStaff({ timeLimit: flags.timeLimit });
      return playPart(role, flags, staff, shell).finally(() => staff.close());
    });
  withRules(withList(command, "Roles", ROLE_HELP));
  withExamples(
    command,
    "arcade rope node registry --registry 127.0.0.1:7000 --seed 7",
    "arcade rope node coach-1 --registry 127.0.0.1:7000 --coach human",
    "arcade rope node bench --registry 192.0.2.1:7000 --host 192.0.2.2 --token SECRET",
  );
}

function refuseStrayFlags(command: Command, role: RoleName): void {
  for (const option of command.options) {
    const owners = FLAG_OWNERS[option.long ?? ""];
    if (owners && !owners.roles.test(role) && command.getOptionValue(option.attributeName()) !== undefined) {
      throw new UsageError(`${option.long} is for ${owners.words}, not for ${role}; give it there`);
    }
  }
}

function describeStatus(status: NodeStatus): string {
  if (status.kind === "playing") return `all are here, and the match begins with seed ${status.setup.seed}`;
  if (status.kind === "listening") {
    return `listening on ${status.host.includes(":") ? `[${status.host}]` : status.host}:${status.port}`;
  }
  const others = status.missing.length - MOST_NAMES;
  const rest = others > 0 ? ` and ${count(others, "other")}` : "";
  return `waiting for ${status.missing.slice(0, MOST_NAMES).join(", ")}${rest}`;
}

async function playPart(role: RoleName, flags: NodeFlags, staff: CoachStaff, shell: Shell): Promise<void> {
  const { registry, host, port, token, seed = drawSeed() } = flags;
  const settings = readRules(flags);
  const coach = flags.coach === undefined ? undefined : await staff.find(flags.coach);
  let matchSeed = seed;
  const files = new MatchFiles(flags);
  const tell = (words: string): void => shell.tell(`${role}: ${words}`);
  try {
    await playPlain(
      ({ onEvent, person }) =>
        runNode(role, {
          registry,
          host,
          port,
          token,
          seed,
          settings,
          coach: coach === "human" ? person : coach && seatCoach(coach, () => matchSeed),
          onStatus(status) {
            if (status.kind === "playing") matchSeed = status.setup.seed;
            tell(describeStatus(status));
          },
          onEvent(event) {
            if (event.setup) tell(`the log is in ${files.openLog(event.setup.seed)}`);
            files.record(event);
            onEvent(event);
          },
        }),
      new Prompter(),
      print,
    );
    tell("the match is over");
  } catch (error) {
    if (!(error instanceof RopeError)) throw error;
    throw new (error.code === "bad-address" ? UsageError : Failure)(error.message, { cause: error });
  } finally {
    files.close();
  }
}
