import type { PlayerId, Standing, View } from "@arcade/agar-engine";
import { formatSize, listLeaders, teamName } from "@arcade/play/agar";
import type { VNode } from "preact";
import { makeTeamStyle } from "./board/teams.js";

/** The style sheet shows fewer where there is less room. */
const MOST_LEADERS = 10;

interface Props {
  readonly view: View;
  /** Whose row stands out. */
  readonly marked: Standing | null;
}

function Entry({ team, name, size }: Omit<Standing, "id">): VNode {
  return (
    <>
      <span class="agar-emblem" role="img" aria-label={`${teamName(team)} team`} />
      <bdi class="agar-name">{name}</bdi>
      <span>{formatSize(size)}</span>
    </>
  );
}

/** The teams' scores, each with a bar as long as its share. Nothing in free-for-all. */
export function Scores({ view: { scores }, marked }: Props): VNode | null {
  if (scores.length === 0) return null;
  return (
    <ul class="agar-scores" aria-label="Team scores" style={{ "--columns": Math.min(4, scores.length) }}>
      {scores.map((size, team) => (
        <li
          key={teamName(team)}
          aria-current={team === marked?.team}
          style={{ ...makeTeamStyle(team), "--share": (size / Math.max(1, ...scores)).toFixed(3) }}
        >
          <div class="agar-row">
            <Entry team={team} name={teamName(team)} size={size} />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** The largest players, and the marked one's place. With `choose` each is a button. */
export function Leaderboard({ view, marked, choose }: Props & { choose?: (id: PlayerId) => void }): VNode {
  const Row = choose ? "button" : "div";
  return (
    <ol class="agar-leaders" aria-label="Leaderboard">
      {listLeaders(view, MOST_LEADERS).map(({ id, rank, ...entry }) => (
        // No key: a row that moved between a press and its release would lose the click, and the focus.
        <li aria-current={id === marked?.id} style={makeTeamStyle(entry.team)}>
          <Row class="agar-row" onClick={choose && (() => choose(id))}>
            <span class="agar-rank">{rank}</span>
            <Entry {...entry} />
          </Row>
        </li>
      ))}
    </ol>
  );
}
