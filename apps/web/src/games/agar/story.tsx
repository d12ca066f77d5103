import type { View } from "@arcade/agar-engine";
import { findCall, formatSize, listFigures, listKills, plotScores } from "@arcade/play/agar";
import { formatTime } from "@arcade/play/common";
import type { VNode } from "preact";
import { makeTeamStyle } from "./board/teams.js";

/** The call of the moment, and the latest kills. A small screen has room for one line of these. */
export function NewsFeed({ view }: { view: View }): VNode {
  const call = findCall(view);
  return (
    <div class="agar-news">
      {[...(call ? [call] : []), ...listKills(view).reverse()].map((news) => (
        <p key={news.key} class={news === call ? "agar-call" : "agar-kill"} data-own={news.own}>
          <Emblem team={news.team} />
          <bdi>{news.text}</bdi>
        </p>
      ))}
    </div>
  );
}

function Emblem({ team }: { team: number | null }): VNode | null {
  return team === null ? null : <span class="agar-emblem" style={makeTeamStyle(team)} />;
}

function Plot({ view }: { view: View }): VNode | null {
  const plot = plotScores(view);
  if (!plot) return null;
  const { lines, top, seconds } = plot;
  const span = `Scores up to ${formatSize(top)}, over ${formatTime(Math.round(seconds))}`;
  return (
    <figure class="agar-plot">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="A plot of the scores">
        {lines.map(({ name, team, points }) => (
          <polyline
            key={name}
            points={points.map(({ x, y }) => `${x.toFixed(3)},${(1 - y).toFixed(3)}`).join(" ")}
            style={team === null ? {} : makeTeamStyle(team)}
          />
        ))}
      </svg>
      <figcaption>
        {span}
        {lines.map(({ name, team }) => (
          <span key={name}>
            <span class="agar-emblem" style={team === null ? {} : makeTeamStyle(team)} />
            <bdi class={lines.length > 2 ? "sr-only" : ""}>{name}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** How the followed player did, in the life or the match that has just ended, and how the scores went. */
export function Report({ view }: { view: View }): VNode {
  const figures = listFigures(view);
  return (
    <div class="agar-report">
      {view.watching && view.result && figures.length > 0 && (
        <span>
          How <bdi>{view.player?.name}</bdi> did
        </span>
      )}
      {figures.length > 0 && (
        <dl>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <Plot view={view} />
    </div>
  );
}
