import { formatSize } from "@arcade/play/agar";
import { el, setText } from "../../common/dom.js";

/** A round button for a thumb. It is dim while its move would do nothing. */
export class MoveButton {
  readonly element: HTMLElement;
  private readonly need = el("small");

  constructor(label: string, className: string, press: () => void) {
    this.element = el("button", { class: className }, label, this.need);
    // A second finger makes no click, so a press acts at once. A click with no press is a keyboard's.
    this.element.addEventListener("pointerdown", press);
    this.element.addEventListener("click", ({ detail }) => detail === 0 && press());
  }

  /** Names the size that the move `needs` until the player's `largest` cell has it. */
  show(largest: number, needs: number, allowed = true): void {
    this.element.ariaDisabled = String(largest < needs || !allowed);
    setText(this.need, largest < needs ? `at ${formatSize(needs)}` : "");
  }
}
