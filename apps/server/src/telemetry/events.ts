import type { RoomEvent } from "@arcade/rooms";

/** What happens in a server. Logs and metrics attach here, so that nothing else knows of them. */
export type ServerEvent =
  | { readonly type: "listening"; readonly url: string }
  | { readonly type: "stopping" }
  | { readonly type: "connected"; readonly client: number; readonly address: string }
  | { readonly type: "turned-away"; readonly address: string; readonly reason: string }
  | { readonly type: "disconnected"; readonly client: number; readonly reason: string }
  | { readonly type: "welcomed"; readonly client: number; readonly name: string; readonly resumed: boolean }
  | { readonly type: "refused"; readonly code: string }
  | { readonly type: "received" | "sent"; readonly bytes: number }
  | { readonly type: "load"; readonly load: number }
  | { readonly type: "directory"; readonly up: boolean; readonly reason?: string }
  | RoomEvent;

export type Emit = (event: ServerEvent) => void;
