import { CHAT_LENGTH, NAME_LENGTH } from "@arcade/protocol/internal";
import { rangeSchema } from "@arcade/protocol/server";

/** A number's schema, which also tells its default and its meaning. */
type Setting = ReturnType<typeof rangeSchema> & { readonly description: string };

export function whole(value: number, min: number, max: number, description: string): Setting {
  return { ...rangeSchema({ default: value, min, max }), description };
}

export function real(value: number, min: number, max: number, description: string): Setting {
  return { ...rangeSchema({ default: value, min, max }, false), description };
}

export const seconds = (value: number, description: string): Setting => real(value, 0.001, 86_400, description);

/** The limits and timings of rooms. */
export const ROOM_SETTINGS = {
  nameLength: whole(NAME_LENGTH, 1, NAME_LENGTH, "characters in a name"),
  chatLength: whole(CHAT_LENGTH, 1, CHAT_LENGTH, "characters in a chat line"),
  emptySeconds: seconds(60, "time after which a public room with nobody in it closes"),
  emptyPrivateSeconds: seconds(1800, "time after which a private room with nobody in it closes"),
  viewsPerSecond: real(20, 1, 100, "agar views sent to each client in a second"),
  resultSeconds: seconds(10, "time that a room shows the result before it starts again"),
  pickSeconds: seconds(20, "time that a rope coach has to pick"),
  standInSeconds: seconds(15, "time that a lone coach in a public rope room waits before a strategy stands in"),
  ropePace: real(1, 0.1, 10_000, "speed of a rope match, as a multiple of the watchable pace"),
  turnSeconds: seconds(20, "time that a driver in a race room has for a move"),
  startSeconds: seconds(20, "time that a race waits for the other drivers, once one is ready"),
  racePace: real(1, 0.1, 10_000, "speed of the computer's cars in a race room, as a multiple of the watchable pace"),
};

export type RoomSettings = Readonly<Record<keyof typeof ROOM_SETTINGS, number>>;
