import * as v from "valibot";
import { RopeError } from "../../common/error.js";

/** Where a part listens. */
export interface Address {
  readonly host: string;
  readonly port: number;
}

const LOOPBACK = "127.0.0.1";

/** Where parts listen unless told otherwise: on any free port that only this machine can reach. */
export const ANY_PORT: Address = { host: LOOPBACK, port: 0 };

const LAST_PORT = 65535;

const hostSchema = v.pipe(v.string(), v.regex(/^[\w.:-]{1,253}$/));
const portSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_PORT));
export const addressSchema = v.object({ host: hostSchema, port: portSchema });

/** Returns the address, or throws a `RopeError` that says what is wrong with it. */
export function checkAddress({ host, port }: Address): Address {
  if (!v.is(hostSchema, host)) {
    throw new RopeError("bad-address", `${JSON.stringify(host)} is neither a host's name nor an IP address`);
  }
  if (v.is(portSchema, port)) return { host, port };
  throw new RopeError("bad-address", `a port must be a whole number from 0 to ${LAST_PORT}, not ${port}`);
}

/** Reads `HOST:PORT`, with an IPv6 host in brackets. */
export function parseAddress(text: string): Address {
  const match = /^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(text);
  if (match) return checkAddress({ host: match[1] ?? match[2], port: Number(match[3]) });
  throw new RopeError("bad-address", `${JSON.stringify(text)} is no address: write HOST:PORT, as in ${LOOPBACK}:7000`);
}

export function formatAddress({ host, port }: Address): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Whether only this machine can reach a host. */
export function isLoopback(host: string): boolean {
  return /^(localhost|::1|(::ffff:)?127(\.\d{1,3}){3})$/i.test(host);
}

/** Whether a host stands for every address of its machine. */
export function isWildcard(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}
