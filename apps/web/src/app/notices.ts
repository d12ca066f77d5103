import type { ClientStatus } from "@arcade/protocol";
import { button, el } from "../common/dom.js";

/** Long enough to read two sentences twice. */
const SHOWN_MS = 10_000;

/** What floats over every view: the state of the connection, and the latest refusal. */
export class Notices {
  private readonly connection = el("div", { class: "notice", role: "status", "aria-label": "Connection" });
  private readonly alert = el("div", { class: "notice notice-alert", role: "alert" });
  readonly element = el("aside", { class: "notices", "aria-label": "Notices" }, this.connection, this.alert);
  private timer: ReturnType<typeof setTimeout> | undefined;

  status({ state, message }: ClientStatus, retry: () => void): void {
    this.connection.replaceChildren();
    if (state === "connected" || state === "connecting") return;
    this.connection.append(el("span", {}, message));
    if (state === "closed") this.connection.append(button("Try again", retry));
  }

  say(sentence: string): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.clear(), SHOWN_MS);
    this.alert.replaceChildren(
      el("span", {}, sentence),
      button("×", () => this.clear(), { "aria-label": "Dismiss" }),
    );
  }

  clear(): void {
    this.alert.replaceChildren();
  }
}
