import { checkRoomRequest } from "@arcade/play/lobby";
import { type Client, type Game, type Left, Refusal, type RoomInfo, type RoomRequest } from "@arcade/protocol";
import { signal } from "@preact/signals";
import { GAME_PAGES } from "../games/table.js";
import { PlayerName } from "./player-name.js";
import { type Route, readFragment, readRoute, returnToLobby, writeRoute } from "./routes.js";
import { SeatKeeper } from "./seat-keeper.js";
import { ServerLink } from "./server-link.js";
import { type Answers, makeRequest, Setup } from "./setup.js";
import type { Stay } from "./stay.js";

/** What the page shows. */
export type View =
  | { readonly name: "lobby" | "entering" | "unloaded" | "race" | "records" | "replay" }
  | { readonly name: "invitation"; readonly room: RoomInfo; readonly watch: boolean }
  | { readonly name: "room"; readonly stay: Stay };

/** A person's visit to the site: where they are, and how they get from one view to the next. */
export class Visit {
  readonly view = signal<View>({ name: "entering" });
  /** The latest refusal, or "". */
  readonly alert = signal("");
  readonly name = new PlayerName(readFragment().get("name"));
  readonly setup = new Setup();
  readonly server = new ServerLink({ adopt: (client) => this.adopt(client), redirect: (link) => this.redirect(link) });
  private readonly seats = new SeatKeeper();
  /** What the person last asked for. An answer to anything earlier is dropped. */
  private wish: { readonly enters: boolean; readonly watch: boolean } = { enters: false, watch: false };

  /** Fetched on the first way into a room, which keeps the lobby small. */
  private stayCode?: { Stay: typeof Stay };

  start(): void {
    addEventListener("popstate", () => this.followAddress());
    // A page that comes back from the browser's cache has given up its seat, or may be waiting on a redirect.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    this.followAddress();
  }

  /** Shows what the address bar names. */
  followAddress(): void {
    const route = readRoute();
    if (route.page === "room" && route.code === this.stay?.state.value.room.code) return;
    this.wish = { enters: false, watch: false };
    this.show({ name: route.page === "solo" || route.page === "room" ? "entering" : route.page });
    if (route.page === "solo") void this.startSolo(route);
    else if (route.page === "room") this.join(route.code, route.watch, !this.name.isKnown);
    else void this.request(async () => (await this.server.getClient(this.name.shown)).list());
  }

  quick(game: Game): void {
    this.enter(false, async () => (await this.server.getClient(this.name.shown)).quick(game));
  }

  create(room: RoomRequest): void {
    this.enter(false, async () => (await this.server.getClient(this.name.shown)).create(room));
  }

  /** With `askName`, somebody who has no seat there to go back to gets the invitation first. */
  join(code: string, watch: boolean, askName = false): void {
    this.enter(watch, async () => {
      const { wish } = this;
      const client = await this.server.getClient(this.name.shown, await this.seats.claim(code));
      await client.connect();
      if (client.state || wish !== this.wish) return;
      if (!askName) return client.join(code, { watch });
      const room = await client.peek(code);
      if (wish === this.wish) this.show({ name: "invitation", room, watch });
    });
  }

  playSolo(game: Game, answers: Answers = {}): void {
    this.alert.value = "";
    writeRoute({ page: "solo", game, answers });
    this.followAddress();
  }

  /** Opens Racetrack's list of tracks, or the daily track, or its result. */
  pickTrack(part?: "daily" | "result"): void {
    this.open({ page: "race", part });
  }

  showRecords(): void {
    this.open({ page: "records" });
  }

  showReplay(): void {
    this.open({ page: "replay" });
  }

  private open(route: Route): void {
    this.alert.value = "";
    this.name.remember();
    writeRoute(route);
    this.followAddress();
  }

  /** A watcher takes a free seat. */
  sit(client: Client): void {
    void this.request(() => client.sit());
  }

  private get stay(): Stay | null {
    const view = this.view.peek();
    return view.name === "room" ? view.stay : null;
  }

  private show(view: View): void {
    const { stay } = this;
    this.view.value = view;
    stay?.end();
    if (stay || view.name === "lobby") this.seats.hold(null);
  }

  private enter(watch: boolean, ask: () => Promise<unknown>): void {
    // The second click of a double click.
    if (this.wish.enters) return;
    const wish = { enters: true, watch };
    this.wish = wish;
    this.alert.value = "";
    void this.request(async () => {
      this.stayCode ??= await import("./stay.js").catch(() => undefined);
      if (wish !== this.wish) return;
      return this.stayCode ? ask() : this.show({ name: "unloaded" });
    }).then((refused) => {
      if (wish !== this.wish) return;
      this.wish = { enters: false, watch };
      // With no server the link is kept, to be tried again.
      if (refused && this.server.status.value?.state !== "closed") returnToLobby();
    });
  }

  /** Resolves to whether the request was refused, which it has then told the person. */
  private async request(ask: () => Promise<unknown>): Promise<boolean> {
    try {
      await ask();
      return false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "busy" || error.code === "closed") return false;
      // A closed connection shows its own sentence.
      if (this.server.status.value?.state !== "closed") this.alert.value = error.message;
      return true;
    }
  }

  private adopt(client: Client): void {
    const isHere = (): boolean => this.stay?.room.client === client;
    client.on("token", (token) => this.seats.renew(token));
    client.on("refused", ({ code, message }) => {
      if (code !== "chat-too-fast") this.alert.value = message;
    });
    client.on("joined", ({ room, role }) => {
      if (!client.state || !this.stayCode || !(isHere() || this.wish.enters)) return client.leave();
      if (!isHere()) {
        this.name.remember();
        this.show({ name: "room", stay: new this.stayCode.Stay(client, client.state) });
        // Once the server has gone, it is too late to fetch what plays this game without it.
        void loadSolo(room.game);
      }
      this.seats.hold(room.code);
      writeRoute({ page: "room", code: room.code, watch: this.wish.watch && role === "watcher" });
    });
    client.on("left", (left) => isHere() && this.goHome(left));
    client.on("status", ({ cause }) => {
      // Rooms end with their server, so there is no game to wait for. The client still looks out for a restart.
      if (cause === "shutdown") client.leave();
    });
  }

  private redirect(link: string): void {
    const target = `${link}${this.wish.watch ? "?watch" : ""}#${new URLSearchParams({ name: this.name.shown })}`;
    // A link that only leads on must not stay in the history, or Back would lead on again.
    if (readRoute().page === "room") location.replace(target);
    else location.assign(target);
  }

  private async startSolo({ game, answers }: Extract<Route, { page: "solo" }>): Promise<void> {
    const { wish } = this;
    const request = makeRequest(game, answers);
    this.alert.value = checkSoloRequest(request) ?? "";
    if (this.alert.value) return returnToLobby();
    const code = await loadSolo(game);
    if (wish !== this.wish) return;
    if (!code) return this.show({ name: "unloaded" });
    const refused = await this.request(async () => {
      const stay = await code.start(request, this.name.shown);
      this.name.remember();
      this.show({ name: "room", stay });
      // With no chat to read them in, the room's own lines are notices.
      stay.room.on("chat", ({ text }) => (this.alert.value = text));
      stay.room.on("refused", ({ message }) => (this.alert.value = message));
      stay.room.on("left", (left) => this.goHome(left));
    });
    if (refused) returnToLobby();
  }

  private goHome({ reason, message }: Left): void {
    if (reason !== "left") this.alert.value = message;
    returnToLobby();
  }
}

/** Why this set-up cannot be played against the computer, or null. */
export function checkSoloRequest(request: RoomRequest): string | null {
  return checkRoomRequest(request) ?? GAME_PAGES[request.game].checkSolo?.(request) ?? null;
}

/** Fetches all that a game needs to be played with no server. Null if it cannot. */
async function loadSolo(game: Game): Promise<{ start(request: RoomRequest, name: string): Promise<Stay> } | null> {
  try {
    const { loadRoom, loadView } = GAME_PAGES[game];
    const [{ startSolo }, games] = await Promise.all([import("./solo.js"), loadRoom(), loadView()]);
    return { start: (request, name) => startSolo(request, name, games) };
  } catch {
    return null;
  }
}
