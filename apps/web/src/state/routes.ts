import { GAME_OFFERS } from "@arcade/play/lobby";
import { type Game, parseLink, roomLink } from "@arcade/protocol";
import { GAMES } from "@arcade/protocol/internal";
import { type Answers, listAnswers } from "./setup.js";

/** What an address names. A static host rewrites no paths, so whatever needs no server is in the fragment. */
export type Route =
  | { readonly page: "lobby" }
  | { readonly page: "records" }
  | { readonly page: "replay" }
  /** Racetrack's own pages, which read the rest of the fragment themselves. */
  | { readonly page: "race"; readonly part?: string }
  | { readonly page: "room"; readonly code: string; readonly watch: boolean }
  | { readonly page: "solo"; readonly game: Game; readonly answers: Answers };

/** Marks an entry of the history that lies right above the lobby's. */
const ABOVE_LOBBY = "above the lobby";

function readLink(): { server: string; room: string | null } {
  const address = location.origin + location.pathname.replace(/index\.html$/, "");
  try {
    return parseLink(address);
  } catch {
    // A static host may use any path, even one that no server could have.
    return { server: address.replace(/\/$/, ""), room: null };
  }
}

/** The site's address, with no slash at the end. */
export const SITE = readLink().server;
const HOME = readLink().room ? `${SITE}/` : location.origin + location.pathname;

export function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function readRoute(): Route {
  const { room } = readLink();
  if (room) return { page: "room", code: room, watch: new URLSearchParams(location.search).has("watch") };
  if (/^#\/race\b/.test(location.hash)) return { page: "race" };
  if (location.hash === "#/records") return { page: "records" };
  if (location.hash === "#/replay") return { page: "replay" };
  const fragment = readFragment();
  const game = GAMES.find((name) => name === fragment.get("play"));
  return game ? { page: "solo", game, answers: Object.fromEntries(fragment) } : { page: "lobby" };
}

function formatRoute(route: Route): string {
  if (route.page === "lobby") return HOME;
  if (route.page === "records" || route.page === "replay") return `${HOME}#/${route.page}`;
  if (route.page === "race") return `${HOME}#/race${route.part ? `/${route.part}` : ""}`;
  if (route.page === "room") return roomLink(SITE, route.code) + (route.watch ? "?watch" : "");
  const { fields } = GAME_OFFERS[route.game];
  const answers = listAnswers(fields, route.answers);
  const changed = fields.flatMap(({ label, initial }, at) => (answers[at] === initial ? [] : [[label, answers[at]]]));
  return `${HOME}#${new URLSearchParams([["play", route.game], ...changed])}`;
}

/** Puts a page in the address bar. However many are visited, they share one entry of the history. */
export function writeRoute(route: Route): void {
  if (readRoute().page === "lobby" && route.page !== "lobby") history.pushState(ABOVE_LOBBY, "", formatRoute(route));
  else history.replaceState(history.state, "", formatRoute(route));
}

/** Whether Back has been asked for and has not happened yet. A second one would lead out of the site. */
let goingBack = false;

/** Takes the address bar back to the lobby. `popstate` tells when it is there. */
export function returnToLobby(): void {
  if (goingBack) return;
  if (history.state === ABOVE_LOBBY) {
    goingBack = true;
    addEventListener("popstate", () => (goingBack = false), { once: true });
    history.back();
  } else {
    writeRoute({ page: "lobby" });
    dispatchEvent(new PopStateEvent("popstate"));
  }
}
