import { JoinedRoom } from "@arcade/play/common";
import { describeStatus } from "@arcade/play/lobby";
import "./base.css";
import { GAME_OFFERS } from "@arcade/play/lobby";
import { Client, type ClientStatus, type Joined, parseLink, Refusal, roomLink } from "@arcade/protocol";
import { el } from "../common/dom.js";
import { Lobby } from "../lobby/lobby.js";
import { mountRoom } from "../room/room.js";
import { savedName, savedToken } from "./memory.js";
import { Notices } from "./notices.js";

const { server, room: linkedRoom } = parseLink(location.href);
/** Storage does not cross origins, so a server that sends us on passes the name in the fragment. */
const knownName = new URLSearchParams(location.hash.slice(1)).get("name") ?? savedName.get();
const view = el("div");
const notices = new Notices();
const lobby = new Lobby(knownName ?? "", {
  quick: (game) => enter(() => client.quick(game)),
  create: (room) => enter(() => client.create(room)),
  join: (code, watch) => enter(() => join(code, watch), watch),
});
let clientName = lobby.name;
let client = newClient(linkedRoom ? savedToken.get() : undefined);
let watching = false;
let unmountRoom: (() => void) | undefined;

function newClient(token?: string): Client {
  const made = new Client({
    url: server,
    name: clientName,
    token,
    retrySeconds: Infinity,
    redirect: goTo,
  });
  made.on("token", (next) => savedToken.set(next));
  made.on("status", (status) => made === client && showStatus(status));
  made.on("rooms", (rooms) => lobby.list(rooms));
  made.on("refused", ({ message }) => notices.say(message));
  made.on("joined", showRoom);
  made.on("left", ({ reason, message }) => {
    showLobby();
    if (reason !== "left") notices.say(message);
  });
  return made;
}

function showStatus(status: ClientStatus): void {
  const serverStopped = status.state === "reconnecting" && status.cause === "shutdown";
  lobby.element.inert = serverStopped;
  notices.status({ ...status, message: describeStatus(status) }, route);
  if (!serverStopped) return;
  // Rooms end with their server, so there is no game to wait for. The client still looks out for a restart.
  client.leave();
  lobby.list([]);
}

function goTo(link: string): void {
  const target = `${link}${watching ? "?watch" : ""}#${new URLSearchParams({ name: clientName })}`;
  // A link that only leads on must not stay in the history, or Back would lead on again.
  if (parseLink(location.href).room) location.replace(target);
  else location.assign(target);
}

function showRoom({ room }: Joined): void {
  const link = roomLink(server, room.code);
  if (parseLink(location.href).room) history.replaceState(null, "", link);
  else history.pushState(null, "", link);
  document.title = `${GAME_OFFERS[room.game].title} · Arcade`;
  unmountRoom?.();
  if (client.state)
    unmountRoom = mountRoom(view, new JoinedRoom(client, client.state), (sentence) => notices.say(sentence));
}

function showLobby(): void {
  unmountRoom?.();
  unmountRoom = undefined;
  history.replaceState(null, "", `${server}/`);
  document.title = "Arcade";
  lobby.show(view);
  client.list().catch(report);
}

function showInvitation(code: string): void {
  lobby.show(view, code);
  client.list().catch(report);
}

function report(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  // A closed connection already shows its own sentence.
  if (error.code !== "closed" && client.status.state !== "closed") notices.say(error.message);
}

async function join(code: string, watch: boolean): Promise<void> {
  await client.connect();
  // A saved token may have won the seat back already.
  if (client.state?.room.code !== code) await client.join(code, { watch });
}

function enter(request: () => Promise<unknown>, watch = false): void {
  watching = watch;
  notices.clear();
  savedName.set(lobby.name);
  // A connection keeps the name that it began with.
  if (lobby.name !== clientName) {
    const old = client;
    clientName = lobby.name;
    client = newClient();
    old.close();
  }
  request().catch((error: unknown) => {
    // The second click of a double click.
    if (error instanceof Refusal && error.code === "busy") return;
    report(error);
    if (!client.state && client.status.state !== "closed") showLobby();
  });
}

/** Shows what the address bar names. */
function route(): void {
  const { room } = parseLink(location.href);
  const watch = new URLSearchParams(location.search).has("watch");
  if (!room && client.state) client.leave();
  else if (!room) showLobby();
  else if ((knownName ?? savedName.get()) === undefined) showInvitation(room);
  else enter(() => join(room, watch), watch);
}

document.body.append(view, notices.element);
window.addEventListener("popstate", route);
// A page that comes back from the browser's cache may still be waiting on a redirect.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
route();
