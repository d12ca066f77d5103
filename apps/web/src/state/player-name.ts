import { rememberName } from "@arcade/play/profile";
import { cleanText, NAME_LENGTH } from "@arcade/protocol/internal";
import { signal } from "@preact/signals";
import { keeper } from "../common/profile.js";
import { readText, writeText } from "../common/storage.js";

/** In a tab, the name as it is being typed. In the browser, the name that a page without a profile kept. */
const KEY = "arcade-name";
export const GUEST = "Guest";

/** What the person calls themselves. */
export class PlayerName {
  /** The field's text, as typed. */
  readonly text;
  /** Whether they have played under a name, so that a link need not ask for one. */
  isKnown: boolean;
  /** The name that this tab last read or wrote. While it stands, one that another tab has stored is left alone. */
  private stored = keeper.profile.name;

  /** `handedOver` comes from a server that sent us on, since storage does not cross origins. */
  constructor(handedOver: string | null) {
    const known = handedOver ?? (keeper.profile.name || readText("browser", KEY) || GUEST);
    this.isKnown = handedOver !== null || known !== GUEST;
    this.text = signal(readText("tab", KEY) ?? (known === GUEST ? "" : known));
  }

  /** What others will see. */
  get shown(): string {
    return cleanText(this.text.value, NAME_LENGTH) || GUEST;
  }

  /** Says so if the name will be cut. */
  get warning(): string {
    const fits = cleanText(this.text.value, NAME_LENGTH + 1) === cleanText(this.text.value, NAME_LENGTH);
    return fits ? "" : `A name has at most ${NAME_LENGTH} characters. Others will see “${this.shown}”.`;
  }

  type(text: string): void {
    this.text.value = text;
    writeText("tab", KEY, text);
  }

  /** Keeps the name for later visits. A guest is asked again. */
  remember(): void {
    this.isKnown = this.shown !== GUEST;
    const typed = this.text.value;
    const name = this.isKnown ? this.shown : "";
    if (name !== this.stored) void keeper.save(rememberName(name));
    this.stored = name;
    void keeper.settle().then(() => {
      if (keeper.problem) return;
      writeText("browser", KEY, undefined);
      if (this.text.value === typed) writeText("tab", KEY, undefined);
    });
  }
}
