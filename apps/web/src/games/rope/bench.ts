import type { TrioPicker } from "@arcade/play/rope";
import type { Team, TeamSnapshot } from "@arcade/rope-sim";
import { NUMBERS } from "@arcade/rope-sim/internal";
import { el, setText } from "../../common/dom.js";
import { showState } from "./states.js";
import "./bench.css";

/** The strength that fills a card's bar. Few contestants rest their way past it. */
const FULL_STRENGTH = 24;

function spoken(word: string): HTMLElement {
  return el("span", { class: "sr-only" }, word);
}

export interface BenchState {
  readonly team: TeamSnapshot | undefined;
  readonly mine: boolean;
  /** Whether a person is still picking for this team. The life cycle moves on only once they have. */
  readonly thinking: boolean;
  /** Null while this team's pick is not ours to make. */
  readonly picker: TrioPicker | null;
}

/** A team's five cards, with the coach's state above them. They are also the buttons that pick. */
export class Bench {
  readonly element: HTMLElement;
  private readonly title = el("strong");
  private readonly coach = el("span", { class: "rope-state" });
  private readonly pull = el("span", { class: "rope-pull" });
  private readonly cards = NUMBERS.map((number) => {
    const [strength, bar, state] = [el("b"), el("i"), el("small")];
    const shirt = el("span", { class: "rope-shirt" }, String(number));
    const button = el(
      "button",
      { class: "rope-card", type: "button" },
      spoken("Contestant"),
      shirt,
      spoken("strength"),
      strength,
      bar,
      state,
    );
    return { number, button, strength, bar, state };
  });

  constructor(
    readonly side: Team,
    toggle: (number: number) => void,
  ) {
    for (const { number, button } of this.cards) button.addEventListener("click", () => toggle(number));
    this.element = el(
      "div",
      { class: `rope-bench team-${side}`, role: "group", "aria-label": `Team ${side}` },
      el("p", {}, this.title, this.coach, this.pull),
      el("div", { class: "rope-cards" }, ...this.cards.map(({ button }) => button)),
    );
  }

  show({ team, mine, thinking, picker }: BenchState): void {
    const chosen = picker?.chosen ?? null;
    this.element.classList.toggle("mine", mine);
    this.element.classList.toggle("picking", chosen !== null);
    if (!team) return;
    setText(this.title, `Team ${this.side}${mine ? " · you" : ""}`);
    if (chosen) setText(this.coach, "Big number: strength");
    else showState(this.coach, thinking ? "AETM" : team.coach, "Coach: ");
    // While a trio stands up or sits down, one by one, its sum would only flicker.
    const pull = picker?.pull ?? (team.rope.includes(null) ? 0 : team.pull);
    setText(this.pull, pull > 0 ? `Pull ${pull}` : "");
    for (const card of this.cards) {
      const { state, strength } = team.contestants[card.number - 1];
      const { button } = card;
      setText(card.strength, String(strength));
      if (chosen?.includes(card.number)) setText(card.state, "picked");
      else showState(card.state, state);
      card.bar.style.setProperty("--fill", String(Math.min(1, strength / FULL_STRENGTH)));
      button.dataset.state = state;
      button.disabled = !mine;
      // A coach's own cards stay focusable between picks, so that the keyboard keeps its place.
      button.ariaDisabled = String(chosen === null);
      button.ariaPressed = mine ? String(chosen?.includes(card.number) ?? false) : null;
    }
  }
}
