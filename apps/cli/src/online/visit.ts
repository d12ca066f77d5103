import type { ProfileKeeper } from "@arcade/play/profile";
import { Client, type Joined, parseLink, Refusal } from "@arcade/protocol";
import { WebSocket } from "ws";
import { Failure } from "../command/errors.js";
import { chooseName } from "../command/name-option.js";
import { choose } from "../terminal/dialogs.js";
import type { Terminal } from "../terminal/terminal.js";
import { Lobby, type LobbyOptions, type Wish } from "./lobby.js";
import { playRoom } from "./room.js";
import { askForRoom } from "./room-form.js";
import type { OnlineGames } from "./room-game.js";
import { waitForServer } from "./waiting.js";

export interface VisitOptions extends LobbyOptions {
  /** A server's address, or the link of a room to go straight into. */
  url: string;
  /** Where that server is dialled instead, by a host who may not be able to reach their own public address. */
  localUrl?: string;
  /** Default: the one in the profile. */
  name?: string;
  games: OnlineGames;
  keeper?: ProfileKeeper;
}

/** A person's time on one server, between its lobby and its rooms. Throws a `Failure` if it cannot begin. */
export async function visit(terminal: Terminal, options: VisitOptions): Promise<void> {
  const name = chooseName(options.name, options.keeper?.profile.name ?? "");
  const client = new Client({ url: options.url, name, WebSocket: chooseSocket(options) });
  try {
    if (await connect(terminal, client)) await new Visit(terminal, client, options).run();
  } finally {
    client.close();
  }
}

function chooseSocket({ url, localUrl = url }: VisitOptions): new (address: string) => WebSocket {
  const [named, local] = [parseLink(url).socket, parseLink(localUrl).socket];
  return class extends WebSocket {
    constructor(address: string) {
      super(address === named ? local : address);
    }
  };
}

async function connect(terminal: Terminal, client: Client): Promise<boolean> {
  try {
    return await waitForServer(terminal, client, client.connect());
  } catch (error) {
    throw error instanceof Refusal ? toFailure(error) : error;
  }
}

export function toFailure({ code, message }: Refusal): Failure {
  const advice = " Check the address, and that the host has opened the server to the network.";
  return new Failure(message + (code === "unreachable" ? advice : ""));
}

class Visit {
  private readonly lobby: Lobby;

  constructor(
    private readonly terminal: Terminal,
    private readonly client: Client,
    private readonly options: VisitOptions,
  ) {
    this.lobby = new Lobby(client, options);
  }

  async run(): Promise<void> {
    const { url, watch = false } = this.options;
    const code = parseLink(url).room;
    if (code !== null) await this.grant({ kind: "join", code, watch });
    for (;;) {
      const wish = await this.lobby.ask(this.terminal);
      if (wish) await this.grant(wish);
      else if (!this.options.hosting || (await this.wantsToStop())) return;
    }
  }

  private wantsToStop(): Promise<boolean | null> {
    const choices = [
      { label: "Stop it, and end every game on it", value: true },
      { label: "Keep hosting", value: false },
    ];
    return this.lobby.behind(this.terminal, () => choose(this.terminal, "Stop the server?", choices));
  }

  private async grant(wish: Wish): Promise<void> {
    const { terminal, client, lobby } = this;
    try {
      if (wish.kind === "join") return await this.enter(client.join(wish.code, { watch: wish.watch }));
      if (wish.kind === "quick") return await this.enter(client.quick(wish.game));
      const room = await lobby.behind(terminal, () => askForRoom(terminal, wish.game, this.options.keeper));
      if (room) await this.enter(client.create(room));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      lobby.problem = error.message;
    }
  }

  private async enter(request: Promise<Joined>): Promise<void> {
    if (await waitForServer(this.terminal, this.client, request))
      await playRoom(this.terminal, this.client, this.options.games, this.options.keeper);
  }
}
