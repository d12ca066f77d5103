import * as v from "valibot";
import { RopeError } from "../../common/error.js";
import type { EntityName } from "../../game/cast.js";
import { VectorClock } from "../../log/vector-clock.js";
import type { RegionCall } from "../../remote/remote-region.js";
import { clockSchema } from "../../remote/schemas.js";
import type { RegionServer } from "../../remote/serve-region.js";
import { type Link, type Method, method } from "./link.js";

const requestSchema = v.object({ method: v.string(), args: v.unknown(), clock: v.optional(clockSchema) });
const replySchema = v.object({ result: v.optional(v.unknown()), clock: v.optional(clockSchema) });

/** A part's clock. It takes in a call's clock only when next read, so a call that is refused leaves no mark on it. */
export class CallClock extends VectorClock {
  private readonly arrivals = new Set<readonly number[]>();

  /** Answers a call that bears these counts. */
  async during<Result>(counts: readonly number[], answer: () => Promise<Result>): Promise<Result> {
    this.arrivals.add(counts);
    try {
      const result = await answer();
      this.merge(counts);
      return result;
    } finally {
      this.arrivals.delete(counts);
    }
  }

  override read(): number[] {
    const arrivals = [...this.arrivals];
    this.arrivals.clear();
    for (const counts of arrivals) this.merge(counts);
    return super.read();
  }
}

/** Carries calls to a region. With a clock, each call and reply bears one, and an entity counts each call as a step. */
export function callsOver(link: Link, clock: VectorClock | null, entity?: EntityName): RegionCall {
  return async (name: string, args: readonly unknown[]): Promise<unknown> => {
    const stamp = entity ? clock?.tick(entity) : clock?.read();
    const reply = await link.call("invoke", { method: name, args, clock: stamp }, replySchema);
    if (reply.clock) clock?.merge(reply.clock);
    return reply.result;
  };
}

/** A region that is ready for calls. */
export interface Served {
  readonly server: RegionServer;
  readonly clock: CallClock | null;
}

/** The far side of `callsOver`. A call may overtake the region's own start, and then waits for it. */
export function answerCalls(caller: string, served: Promise<Served>): Method {
  return method(requestSchema, async (request): Promise<v.InferInput<typeof replySchema>> => {
    const { server, clock } = await served;
    const answer = (): Promise<unknown> => server(caller, request.method, request.args);
    if (!clock) return { result: await answer() };
    if (!request.clock) throw new RopeError("bad-request", "every call must carry a vector clock");
    return { result: await clock.during(request.clock, answer), clock: clock.read() };
  });
}
