import { isLoopback } from "@arcade/protocol/internal";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { SERVER_SETTINGS, type ServerSettings } from "../config/settings.js";

/** What one address may hold at a time. */
export interface Share {
  readonly connections: number;
  readonly rooms: number;
  readonly load: number;
}

const UNLIMITED: Share = { connections: Infinity, rooms: Infinity, load: Infinity };

export const WINDOW_SECONDS = 5;

/**
 * Points that an address may spend in a window, for each person that it may have. Each activity is counted apart, so
 * that a flood of one does not keep the flooder's neighbours from the others.
 */
const POINTS = { connect: 3, join: 2, resume: 2, list: 2, create: 10, request: 20, chat: 1 } as const;

/** Writing out a match's log, or the metrics, counts as so many requests for a file. */
export const REPORT_POINTS = 10;

type Activity = keyof typeof POINTS;

/** The limits that follow an address from one connection to the next. */
export class AddressLimits {
  private readonly settings: ServerSettings;
  private readonly limitLoopback: boolean;
  private readonly people: number;
  private readonly spent = new RateLimiterMemory({ points: 1, duration: WINDOW_SECONDS });

  /** Loopback is the host, or a proxy with everybody behind it, so it has a share only if `given` sets one. */
  constructor(settings: ServerSettings, given: Partial<ServerSettings> = {}) {
    this.settings = settings;
    this.limitLoopback = (given.maxPerAddress ?? given.roomsPerAddress ?? given.loadPerAddress) !== undefined;
    this.people = Math.max(settings.maxPerAddress, SERVER_SETTINGS.maxPerAddress.default);
  }

  share(address: string): Share {
    const { maxPerAddress, roomsPerAddress, loadPerAddress } = this.settings;
    if (this.exempts(address)) return UNLIMITED;
    return { connections: maxPerAddress, rooms: roomsPerAddress, load: loadPerAddress };
  }

  /** Spends points if the address has them left. */
  take(activity: Exclude<Activity, "chat">, address: string, points = 1): Promise<boolean> {
    return this.spend(activity, address, points, "", WINDOW_SECONDS);
  }

  /** Spends a line in a room. A `newcomer` may be somebody who has just spoken and gone, and waits as they would have. */
  async takeChat(address: string, room: string, newcomer: boolean): Promise<boolean> {
    if (newcomer && (await this.spent.get(`gone ${address}`))) return false;
    return this.spend("chat", address, 1, room, WINDOW_SECONDS * this.settings.chatSeconds);
  }

  /** Notes that somebody has gone who had yet to wait for their next chat line. */
  carryChatWait(address: string): void {
    if (!this.exempts(address)) void this.spent.block(`gone ${address}`, this.settings.chatSeconds);
  }

  private async spend(
    activity: Activity,
    address: string,
    points: number,
    scope: string,
    seconds: number,
  ): Promise<boolean> {
    if (this.exempts(address)) return true;
    const key = `${activity} ${address} ${scope}`;
    const { consumedPoints } = await this.spent.penalty(key, points, { customDuration: seconds });
    if (consumedPoints <= POINTS[activity] * this.people) return true;
    // What was refused is not spent: a small room may still fit where a large one did not.
    await this.spent.reward(key, points, { customDuration: seconds });
    return false;
  }

  private exempts(address: string): boolean {
    return !this.limitLoopback && isLoopback(address);
  }
}
