import type { Result, View } from "@arcade/agar-engine";
import { THINK_SECONDS, ticksIn } from "@arcade/agar-engine/internal";
import { describeWinner, formatSize } from "@arcade/play/agar";
import { count } from "@arcade/play/common";
import { Client, parseLink, Refusal, roomLink } from "@arcade/protocol";
import { WebSocket } from "ws";
import { AgarBot } from "../../../bots/agar-bot.js";
import { Bot, type BotOptions } from "../../../bots/bot.js";
import { Failure } from "../../../command/errors.js";
import { print, printNotice } from "../../../command/print.js";
import { guardExit } from "../../../command/shell.js";
import { toFailure } from "../../../online/visit.js";

export interface BotVisitOptions extends BotOptions {
  /** A room's link, or a server's address for quick play. */
  url: string;
  file: string;
  /** The default is the file's name. */
  name?: string;
  rounds: number;
}

/** A user's bot in a room, with no screen: it prints a line for each round, and leaves after the last. */
export async function visitAsBot({ url, file, name, rounds, timeLimit }: BotVisitOptions): Promise<void> {
  const bot = new AgarBot(await Bot.open("agar", file, { timeLimit }), printNotice);
  const client = new Client({ url, name: name ?? bot.name, WebSocket });
  // The seat is given up at once, or the server would keep it for a reconnect.
  const leave = (): void => client.close();
  try {
    const code = parseLink(url).room;
    const { room, role } = await (code === null ? client.quick("agar") : client.join(code));
    if (room.game !== "agar") throw new Failure(`Room ${room.code} is a ${room.game} room, and a bot plays agar.`);
    if (role !== "player") throw new Failure(`Room ${room.code} has no free seat. Try later, or another room.`);
    const link = roomLink(client.server, room.code);
    printNotice(`${client.name} plays ${count(rounds, "round")} at ${link}. Ctrl-C leaves.`);
    await guardExit(leave, () => play(client, bot, rounds));
  } catch (error) {
    throw error instanceof Refusal ? toFailure(error) : error;
  } finally {
    const closed = bot.close();
    leave();
    await closed;
  }
}

/** A round that was over before the bot came does not count. */
function play(client: Client, bot: AgarBot, rounds: number): Promise<void> {
  let played = 0;
  let playing = false;
  let lastThought = -1;
  return new Promise((resolve, reject) => {
    client.on("left", ({ message }) => reject(new Failure(message)));
    client.on("status", ({ state, message }) => {
      if (state === "reconnecting") printNotice(message);
    });
    client.on("joined", ({ role }) => {
      if (role !== "player") reject(new Failure("The bot was away too long, and its seat was taken."));
    });
    client.on("view", (view) => {
      if (view.result) {
        if (playing) print(`Round ${++played}: ${describeRound(view, view.result)}`);
        playing = false;
        bot.endRound(view);
        if (played === rounds) resolve();
        return;
      }
      playing = true;
      // Views come more often than a bot thinks in a local match, and it should play alike in both.
      const thought = Math.floor(view.tick / ticksIn(THINK_SECONDS, view.settings));
      // A server keeps its seed to itself.
      if (thought !== lastThought) bot.react(view, 0, (action) => client.act(action));
      lastThought = thought;
    });
  });
}

function describeRound(view: View, result: Result): string {
  const { player, players } = view;
  const verdict = describeWinner(view, result).replace(/\w$/, "$&.");
  if (!player) return verdict;
  return `${verdict} ${player.name} is number ${player.rank} of ${players}, with size ${formatSize(player.size)}.`;
}
