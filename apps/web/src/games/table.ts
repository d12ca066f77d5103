import type { JoinedRoom } from "@arcade/play/common";
import type { Game } from "@arcade/protocol";
import { type FunctionComponent, h, render } from "preact";
import { GameView as AgarView } from "./agar/index.js";
import { GameView as RopeView } from "./rope/index.js";

type Mount = (root: HTMLElement, room: JoinedRoom) => () => void;

function toMount(View: FunctionComponent<{ room: JoinedRoom }>): Mount {
  return (root, room) => {
    render(h(View, { room }), root);
    return () => render(null, root);
  };
}

/** Each game's view of a room: it is shown in `root`, and returns the function that takes it away. */
export const GAME_VIEWS: Readonly<Record<Game, Mount>> = { agar: toMount(AgarView), rope: toMount(RopeView) };
