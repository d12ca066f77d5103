import type { Team, TeamSnapshot } from "@arcade/rope-sim";
import { STATE_NAMES } from "@arcade/rope-sim/internal";
import { el } from "../dom.js";
import { NUMBERS } from "./sides.js";
import { setText } from "./text.js";

/** The strength that fills a card's bar. Few contestants rest their way past it. */
const FULL_STRENGTH = 24;

function spoken(word: string): HTMLElement {
  return el("span", { class: "sr-only" }, word);
}

export interface BenchState {
  readonly team: TeamSnapshot | undefined;
  readonly mine: boolean;
  /** The contestants chosen so far, or null while this team's pick is not ours to make. */
  readonly chosen: readonly number[] | null;
}

/** A team's five cards, with the coach's state above them. They are also the buttons that pick. */
export class Bench {
  readonly element: HTMLElement;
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
      el("p", {}, el("strong", {}, `Team ${side}`), this.coach, this.pull),
      el("div", { class: "rope-cards" }, ...this.cards.map(({ button }) => button)),
    );
  }

  show({ team, mine, chosen }: BenchState): void {
    this.element.classList.toggle("mine", mine);
    this.element.classList.toggle("picking", chosen !== null);
    if (!team) return;
    setText(this.coach, `Coach: ${STATE_NAMES[team.coach]}`);
    const chosenPull = chosen?.reduce((sum, number) => sum + team.contestants[number - 1].strength, 0);
    const pull = chosenPull ?? team.pull;
    setText(this.pull, pull > 0 ? `Pull ${pull}` : "");
    for (const card of this.cards) {
      const { state, strength } = team.contestants[card.number - 1];
      const { button } = card;
      setText(card.strength, String(strength));
      setText(card.state, STATE_NAMES[state]);
      card.bar.style.setProperty("--fill", String(Math.min(1, strength / FULL_STRENGTH)));
      button.dataset.state = state;
      button.disabled = !mine;
      // A coach's own cards stay focusable between picks, so that the keyboard keeps its place.
      button.ariaDisabled = String(chosen === null);
      button.ariaPressed = mine ? String(chosen?.includes(card.number) ?? false) : null;
    }
  }
}
