import type { Figures, Identity, View } from "@arcade/agar-engine";
import { formatTime } from "../common/index.js";
import { teamName } from "./colors.js";
import { findOwnPlayer } from "./leaders.js";
import { formatSize } from "./words.js";

/** How long a kill and a call stay, in seconds of the match. */
const KILL_SECONDS = 6;
const CALL_SECONDS = 4;
const LAST_CALL_SECONDS = 30;

/** A line that shows for a while. */
export interface News {
  /** The same for as long as the line shows. */
  readonly key: string;
  readonly text: string;
  /** The team whose colour it takes, if any. */
  readonly team: number | null;
  /** Whether it is about the viewer's own player. */
  readonly own: boolean;
}

function isRecent({ tick, settings }: View, since: number, seconds: number): boolean {
  return (tick - since) * settings.tickMs < seconds * 1000;
}

/** The kills of the last few seconds, oldest first. */
export function listKills(view: View): News[] {
  const isOwn = ({ id }: Identity): boolean => id === findOwnPlayer(view)?.id;
  const kills = view.result ? [] : (view.story?.kills ?? []);
  return kills
    .filter(({ tick }) => isRecent(view, tick, KILL_SECONDS))
    .map(({ tick, player, by }) => ({
      key: `${tick} ${player.id}`,
      text: `${isOwn(by) ? "You" : by.name} ate ${isOwn(player) ? "you" : player.name}`,
      team: by.team,
      own: isOwn(by) || isOwn(player),
    }));
}

/** "Blue leads by 120", as things stand. */
function describeLead(view: View): string {
  const teams = view.scores.map((size, team) => ({ name: teamName(team), team, size }));
  const [first, second] = teams.length > 0 ? teams.sort((a, b) => b.size - a.size) : view.leaderboard;
  if (!second) return "";
  if (first.size - second.size < 1) return ": the scores are level";
  const own = teams.length === 0 && first.team === findOwnPlayer(view)?.team;
  return `: ${own ? "you lead" : `${first.name} leads`} by ${formatSize(first.size - second.size)}`;
}

/** What to call out now: that the lead has changed, or that the last 30 seconds have begun. */
export function findCall(view: View): News | null {
  const { story, secondsLeft, settings, result } = view;
  if (result) return null;
  const sinceLastCall = LAST_CALL_SECONDS - secondsLeft;
  if (settings.seconds > LAST_CALL_SECONDS && sinceLastCall >= 0 && sinceLastCall < CALL_SECONDS) {
    return { key: "last", text: `${LAST_CALL_SECONDS} seconds left${describeLead(view)}`, team: null, own: false };
  }
  if (!story?.lead || !isRecent(view, story.lead.tick, CALL_SECONDS)) return null;
  const { name, team } = story.lead.player;
  const own = team === findOwnPlayer(view)?.team;
  const [us, them] = settings.freeForAll ? ["You take", name] : ["Your team takes", teamName(team)];
  return { key: `lead ${story.lead.tick}`, text: `${own ? us : `${them} takes`} the lead`, team, own };
}

/** Labels and values: of the life that has just ended or, with the result, of the whole match. Else none. */
export function listFigures({ story, result }: View): [label: string, value: string][] {
  const figures: Figures | null | undefined = result ? story?.figures : story?.death?.life;
  if (!figures) return [];
  return [
    ["Peak size", formatSize(figures.peak)],
    ["Time alive", formatTime(Math.round(figures.secondsAlive))],
    ["Food eaten", formatSize(figures.foodEaten)],
    ["Cells eaten", formatSize(figures.cellsEaten)],
    ["Best rank", formatSize(figures.bestRank)],
  ];
}
