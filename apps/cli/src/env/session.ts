import { inspect } from "node:util";
import { getHeapStatistics } from "node:v8";
import { messageOf } from "../command/errors.js";
import { releaseOutputs } from "../command/file-claims.js";
import { OutputFile } from "../command/output-file.js";

export const MOST_SNAPSHOTS = 1000;
/** In bytes. A process that has grown to this holds no more snapshots than it already has. */
const MOST_MEMORY = Math.min(1e9, getHeapStatistics().heap_size_limit / 2);
const MOST_SEED = 2 ** 32 - 1;

interface Moment {
  readonly observation: readonly number[];
  readonly info: object;
}

/** What the libraries' environments have in common. */
export interface Environment<Self> {
  describe(): object;
  reset(seed?: number): Moment;
  clone(): Self;
}

/** What differs from game to game. */
export interface Game<Env> {
  /** Reads an action, which may be any JSON, and takes it. A bad one throws, and changes nothing. */
  step(environment: Env, action: unknown): Moment;
  /** The episode so far, as a file to watch, with a warning if that shows anything else than was played. */
  record(environment: Env, path: string): { content: string | Uint8Array; warning?: string };
}

type Request = { readonly [Key in "do" | "seed" | "action" | "snapshot" | "file" | "hex"]?: unknown };

function quote(value: unknown): string {
  return value === undefined ? "nothing" : inspect(value, { breakLength: Infinity }).slice(0, 60);
}

function readRequest(line: string): Request {
  const expected = 'each line must be a JSON object, such as {"do":"reset"}';
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch (error) {
    throw new Error(`${expected}: ${messageOf(error)}`);
  }
  if (typeof request === "object" && request !== null && !Array.isArray(request)) return request;
  throw new Error(`${expected}, not ${quote(request)}`);
}

function readSeed(seed: unknown): number | undefined {
  if (seed === undefined || seed === null) return undefined;
  if (typeof seed === "number" && Number.isInteger(seed) && seed >= 0 && seed <= MOST_SEED) return seed;
  throw new Error(`"seed" must be a whole number from 0 to ${MOST_SEED}, not ${quote(seed)}`);
}

/** With `hex`, the observation is the bytes of its 32-bit floats: much quicker to write and to read than decimals. */
function present(moment: Moment, { hex }: Request): object {
  if (hex !== true) return moment;
  const bytes = Buffer.allocUnsafe(4 * moment.observation.length);
  new Float32Array(bytes.buffer, bytes.byteOffset, moment.observation.length).set(moment.observation);
  return { ...moment, observation: bytes.toString("hex") };
}

/** One program's conversation with an environment: an answer for each line. */
export class Session<Env extends Environment<Env>> {
  /** The last observation, which a snapshot keeps for its `restore` to repeat. */
  private moment: Moment | undefined;
  private readonly snapshots = new Map<unknown, { environment: Env; moment: Moment }>();
  private saved = 0;
  /** The most snapshots that were held at once. So many fit again, though a drop gives the system no memory back. */
  private mostHeld = 1;

  constructor(
    private environment: Env,
    private readonly game: Game<Env>,
  ) {}

  answer(line: string): object {
    try {
      return this.obey(readRequest(line));
    } catch (error) {
      return { error: messageOf(error) };
    }
  }

  private obey(request: Request): object {
    switch (request.do) {
      case "describe":
        return this.environment.describe();
      case "reset":
        this.moment = this.environment.reset(readSeed(request.seed));
        return present(this.moment, request);
      case "step":
        this.requireEpisode();
        this.moment = this.game.step(this.environment, request.action);
        return present(this.moment, request);
      case "save":
        return this.save();
      case "restore": {
        const { environment, moment } = this.findSnapshot(request.snapshot);
        this.environment = environment.clone();
        this.moment = moment;
        return present({ observation: moment.observation, info: moment.info }, request);
      }
      case "drop":
        this.findSnapshot(request.snapshot);
        this.snapshots.delete(request.snapshot);
        return { dropped: request.snapshot };
      case "record":
        return this.record(request.file);
      default:
        throw new Error(`"do" must be describe, reset, step, save, restore, drop or record, not ${quote(request.do)}`);
    }
  }

  private requireEpisode(): Moment {
    if (!this.moment) throw new Error('there is no episode yet: send {"do":"reset"} first');
    return this.moment;
  }

  private save(): object {
    const moment = this.requireEpisode();
    const held = this.snapshots.size;
    const advice = 'free one with {"do":"drop","snapshot":N}';
    if (held === MOST_SNAPSHOTS) throw new Error(`${held} snapshots are the most: ${advice}`);
    if (held === this.mostHeld && process.memoryUsage.rss() > MOST_MEMORY) {
      throw new Error(`no more snapshots than ${held} fit in ${Math.round(MOST_MEMORY / 1e6)} MB of memory: ${advice}`);
    }
    this.mostHeld = Math.max(this.mostHeld, held + 1);
    this.snapshots.set(++this.saved, { environment: this.environment.clone(), moment });
    return { snapshot: this.saved };
  }

  private findSnapshot(number: unknown): { environment: Env; moment: Moment } {
    const snapshot = this.snapshots.get(number);
    if (snapshot) return snapshot;
    throw new Error(`"snapshot" must be a number that save gave and drop has not freed, not ${quote(number)}`);
  }

  private record(path: unknown): object {
    this.requireEpisode();
    if (typeof path !== "string" || path === "") throw new Error(`"file" must be a path, not ${quote(path)}`);
    // A later episode may take an earlier one's file, as the best so far does.
    releaseOutputs();
    const file = OutputFile.named("record", path);
    if (!file || file.isDevice) throw new Error(`cannot write ${path}: it is a device or a pipe; name a file`);
    const { content, warning } = this.game.record(this.environment, path);
    file.write(content);
    return { file: path, warning };
  }
}
