import { formatLog, type MatchEvent } from "@arcade/rope-sim";
import { button, el, setText } from "../../common/dom.js";

/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

function download(roomCode: string, events: readonly MatchEvent[]): void {
  const href = URL.createObjectURL(new Blob([formatLog(events)], { type: "text/plain" }));
  el("a", { href, download: `rope-${roomCode}.log` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** The buttons that download the log of this match and of the last one that ended. */
export class Logs {
  private readonly currentButton = button("", () => download(this.roomCode, this.current));
  private readonly finishedButton = button("Last match's log", () => download(this.roomCode, this.finished));
  readonly element = el("div", { class: "rope-logs" }, this.finishedButton, this.currentButton);
  private current: readonly MatchEvent[] = [];
  private finished: readonly MatchEvent[] = [];

  constructor(private readonly roomCode: string) {}

  show(current: readonly MatchEvent[], finished: readonly MatchEvent[]): void {
    this.current = current;
    this.finished = finished;
    const ended = this.current === this.finished;
    this.currentButton.hidden = this.current.length === 0;
    this.finishedButton.hidden = ended || this.finished.length === 0;
    setText(this.currentButton, ended ? "Download the log" : "Log so far");
  }
}
