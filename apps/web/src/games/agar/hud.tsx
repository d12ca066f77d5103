import type { View } from "@arcade/agar-engine";
import {
  describeMelting,
  describeRespawn,
  describeStanding,
  describeWinner,
  findCall,
  findOwnPlayer,
  formatClock,
  HURRY_SECONDS,
} from "@arcade/play/agar";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { makeTeamStyle } from "./board/teams.js";
import { Leaderboard, Scores } from "./standings.js";
import { NewsFeed, Report } from "./story.js";
import type { Follower } from "./watcher.js";

interface Props {
  readonly view: View;
  /** Given for a watcher, who may choose among the leaders. */
  readonly follower?: Follower;
  /** What stands under the result. */
  readonly children?: ComponentChildren;
}

/** All the words over the board: clock, scores, leaders, news, the wait to come back, and the result. */
export function Hud({ view, follower, children }: Props): VNode {
  const { result, player } = view;
  const respawn = describeRespawn(view);
  const news = findCall(view);
  // A call's lead ticks too, so it is read out as it first stood.
  const call = useMemo(() => news?.text, [news?.key]);
  const melting = describeMelting(view);
  return (
    <>
      {result ? (
        <section class="agar-card agar-result" aria-label="Result">
          {result.winner !== null && <span class="agar-emblem agar-crest" style={makeTeamStyle(result.winner)} />}
          <h2>{describeWinner(view, result)}</h2>
          <div class="agar-table">
            <Scores view={view} marked={findOwnPlayer(view)} />
            <Leaderboard view={view} marked={findOwnPlayer(view)} />
          </div>
          <Report view={view} />
          {children && <div class="agar-next">{children}</div>}
        </section>
      ) : (
        <>
          <div class="agar-top">
            <div class="agar-clock" role="timer" data-hurry={view.secondsLeft <= HURRY_SECONDS}>
              {formatClock(view)}
            </div>
            <Scores view={view} marked={player} />
          </div>
          <div class="agar-side">
            <p class="agar-standing">
              {describeStanding(view).map((line) => (
                <span>{line} </span>
              ))}
              {melting && <span class="agar-melting">{melting}</span>}
            </p>
            <NewsFeed view={view} />
          </div>
          <Leaderboard view={view} marked={player} choose={follower && ((id) => follower.follow(id))} />
        </>
      )}
      {respawn && (
        <div class="agar-card agar-respawn">
          <h2>{respawn[0]}</h2>
          <Report view={view} />
          <p>{respawn[1]}</p>
        </div>
      )}
      {/* The big moments for a screen reader, without the numbers that tick. */}
      <p class="sr-only" role="status">
        {result ? `Time is up. ${describeWinner(view, result)}` : (respawn?.[0] ?? call)}
      </p>
    </>
  );
}
