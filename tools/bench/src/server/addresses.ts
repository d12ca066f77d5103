import { WebSocket } from "ws";

const GROUPS = { players: 1, rivals: 2, racers: 3 } as const;

/** A socket on loopback that passes for one from an address of its own, in the range that is kept for examples. */
export function socketFrom(group: keyof typeof GROUPS, number: number): new (url: string) => WebSocket {
  const headers = { "X-Forwarded-For": `2001:db8:${GROUPS[group]}:${number.toString(16)}::1` };
  return class extends WebSocket {
    constructor(url: string) {
      super(url, { headers });
    }
  };
}
