import * as v from "valibot";
import { RopeError } from "../common/error.js";
import type { RegionName } from "../game/cast.js";
import { listSignatures, type RegionInterfaces } from "./methods.js";
import { describeIssue } from "./schemas.js";

/** Carries one call to a region elsewhere, and brings back the reply. */
export type RegionCall = (method: string, args: readonly unknown[]) => Promise<unknown>;

/** A stand-in for a region that lives elsewhere. A reply of the wrong shape is a `RopeError`, code `bad-reply`. */
export function remoteRegion<Name extends RegionName>(region: Name, call: RegionCall): RegionInterfaces[Name];
export function remoteRegion(region: RegionName, call: RegionCall): object {
  const stubs = [...listSignatures(region)].map(([method, { result }]) => {
    const stub = async (...args: unknown[]): Promise<unknown> => {
      const reply = v.safeParse(result, await call(method, args));
      if (reply.success) return reply.output;
      throw new RopeError("bad-reply", `${region} gave a bad reply to ${method}: ${describeIssue(reply.issues)}`);
    };
    return [method, stub];
  });
  return Object.fromEntries(stubs);
}
