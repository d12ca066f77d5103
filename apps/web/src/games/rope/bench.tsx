import type { TrioPicker } from "@arcade/play/rope";
import type { Team, TeamSnapshot } from "@arcade/rope-sim";
import type { VNode } from "preact";
import { Activity } from "./activity.js";
import "./bench.css";

/** The strength that fills a card's bar. Few contestants rest their way past it. */
const FULL_STRENGTH = 24;

interface Props {
  readonly side: Team;
  readonly team: TeamSnapshot;
  /** Whether a person is still picking for this team. The life cycle moves on only once they have. */
  readonly thinking: boolean;
  /** Given for one's own team, whose cards are the buttons that pick. */
  readonly coach?: {
    readonly picker: TrioPicker | null;
    readonly chosen: readonly number[];
    readonly toggle: (number: number) => void;
  };
}

/** A team's five cards, with the coach's state above them. */
export function Bench({ side, team, thinking, coach }: Props): VNode {
  const picker = coach?.picker;
  const Card = coach ? "button" : "div";
  // While a trio stands up or sits down, one by one, its sum would only flicker.
  const pull = picker?.pull ?? (team.rope.includes(null) ? 0 : team.pull);
  return (
    <fieldset class={`rope-bench team-${side}`} aria-label={`Team ${side}`} data-mine={!!coach} data-picking={!!picker}>
      <p>
        <strong>{coach ? `Team ${side} · you` : `Team ${side}`}</strong>
        {picker ? <small>Big number: strength</small> : <Activity who="Coach" state={thinking ? "AETM" : team.coach} />}
        {pull > 0 && <b class="rope-pull">Pull {pull}</b>}
      </p>
      {team.contestants.map(({ state, strength }, index) => {
        const number = index + 1;
        const chosen = coach?.chosen.includes(number);
        return (
          <Card
            key={number}
            class="rope-card"
            data-state={state}
            // Not `disabled`, so that the keyboard keeps its place between picks.
            aria-disabled={coach && !picker}
            aria-pressed={chosen}
            onClick={coach && (() => coach.toggle(number))}
          >
            <span class="sr-only">Contestant</span>
            <span class="rope-shirt">{number}</span>
            <span class="sr-only">strength</span>
            <b>{strength}</b>
            <i style={{ "--fill": Math.min(1, strength / FULL_STRENGTH) }} />
            {chosen ? <small>{picker ? "picked" : "sent"}</small> : <Activity state={state} />}
          </Card>
        );
      })}
    </fieldset>
  );
}
