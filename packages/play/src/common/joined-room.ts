import { type Client, type ClientEvents, type RoomState, roomLink } from "@arcade/protocol";

/** A screen's hold on the room that the client is in. It outlasts reconnects, and still shows the room once it is gone. */
export class JoinedRoom {
  readonly link: string;
  private readonly stops: (() => void)[] = [];
  private pausedAtMs: number | null = null;
  private pausedMs = 0;

  constructor(
    readonly client: Client,
    private lastState: RoomState,
  ) {
    this.link = roomLink(client.server, lastState.room.code);
  }

  get state(): RoomState {
    this.lastState = this.client.state ?? this.lastState;
    return this.lastState;
  }

  /** The round trip to the server, in words. */
  get ping(): string {
    const { roundTripMs } = this.client;
    return `ping ${roundTripMs === null ? "-" : `${Math.round(roundTripMs)} ms`}`;
  }

  /** The room's time in ms, for its countdowns. It stands still in a pause. */
  now(): number {
    return (this.pausedAtMs ?? performance.now()) - this.pausedMs;
  }

  /** Says that the room itself has been paused or resumed, as one without a server can be. */
  setPaused(paused: boolean): void {
    const nowMs = performance.now();
    this.pausedMs += nowMs - (this.pausedAtMs ?? nowMs);
    this.pausedAtMs = paused ? nowMs : null;
  }

  /** Listens to the client until `close`. */
  on<Name extends keyof ClientEvents>(name: Name, listener: (value: ClientEvents[Name]) => void): void {
    this.stops.push(this.client.on(name, listener));
  }

  onClose(listener: () => void): void {
    this.stops.push(listener);
  }

  close(): void {
    for (const stop of this.stops.splice(0)) stop();
  }
}
