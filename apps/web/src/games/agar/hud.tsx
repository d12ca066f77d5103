import type { PlayerId, View } from "@arcade/agar-engine";
import {
  describeRespawn,
  describeStanding,
  describeWinner,
  findOwnPlayer,
  formatClock,
  HURRY_SECONDS,
} from "@arcade/play/agar";
import type { VNode } from "preact";
import { Leaderboard, Scores } from "./standings.js";
import { makeTeamStyle } from "./teams.js";
import "./hud.css";

interface Props {
  readonly view: View;
  readonly nextRoundNote: string;
  /** Given for a watcher, who may choose among the leaders. */
  readonly follow?: (id: PlayerId) => void;
}

/** All the words over the board: clock, scores, leaders, the wait to come back, and the result. */
export function Hud({ view, nextRoundNote, follow }: Props): VNode {
  const { result, player } = view;
  const respawn = describeRespawn(view);
  return (
    <>
      {result ? (
        <section class="agar-card agar-result" aria-label="Result">
          {result.winner !== null && <span class="agar-emblem agar-crest" style={makeTeamStyle(result.winner)} />}
          <h2>{describeWinner(view, result)}</h2>
          <Scores view={view} marked={findOwnPlayer(view)} />
          <Leaderboard view={view} marked={findOwnPlayer(view)} />
          <p>{nextRoundNote}</p>
        </section>
      ) : (
        <>
          <div class="agar-top">
            <div class="agar-clock" role="timer" data-hurry={view.secondsLeft <= HURRY_SECONDS}>
              {formatClock(view)}
            </div>
            <Scores view={view} marked={player} />
          </div>
          <p class="agar-standing">
            {describeStanding(view).map((line) => (
              <span>{line} </span>
            ))}
          </p>
          <Leaderboard view={view} marked={player} choose={follow} />
        </>
      )}
      {respawn && (
        <div class="agar-card agar-respawn">
          <h2>{respawn[0]}</h2>
          <p>{respawn[1]}</p>
        </div>
      )}
      {/* The big moments for a screen reader, without the numbers that tick. */}
      <p class="sr-only" role="status">
        {result ? `Time is up. ${describeWinner(view, result)}` : respawn?.[0]}
      </p>
    </>
  );
}
