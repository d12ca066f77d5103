import { count, type JoinedRoom } from "@arcade/play/common";
import type { ChatLine } from "@arcade/protocol";
import { CHAT_LENGTH, cleanText, isNewLine, splitCharacters } from "@arcade/protocol/internal";
import { signal } from "@preact/signals";
import * as v from "valibot";
import { readJson, writeText } from "../common/storage.js";

const KEPT_LINES = 200;

const savedSchema = v.object({
  lines: v.array(v.object({ from: v.nullable(v.string()), text: v.string(), number: v.optional(v.number()) })),
  draft: v.string(),
});

/** A room's chat. The tab keeps its lines and its draft, and a line that does not get through returns to the draft. */
export class Chat {
  readonly lines = signal<readonly ChatLine[]>([]);
  readonly draft = signal("");
  readonly isOpen = signal(false);
  /** People's lines that have come while it was closed. */
  readonly unread = signal(0);
  /** Why the draft was not sent, or "". */
  readonly problem = signal("");
  /** Sent, and not yet heard back from the server. Oldest first. */
  private readonly underWay: string[] = [];
  private readonly key: string;

  constructor(private readonly room: JoinedRoom) {
    this.key = `arcade-chat-1:${room.state.room.code}`;
    const saved = readJson("tab", this.key, savedSchema);
    this.lines.value = saved?.lines ?? [];
    this.draft.value = saved?.draft ?? "";
    room.on("chat", (line) => this.receive(line));
    room.on("refused", ({ code, message }) => code === "chat-too-fast" && this.takeBack(1, message));
    room.on("status", ({ state }) => {
      if (state === "reconnecting") this.takeBack(Infinity, "The connection broke, so that line may not have arrived.");
    });
  }

  show(open: boolean): void {
    this.isOpen.value = open;
    this.unread.value = 0;
  }

  type(text: string): void {
    this.draft.value = text;
    this.problem.value = "";
    this.save();
  }

  /** Sends the draft and closes the chat, or says why not. */
  send(): void {
    const draft = this.draft.value;
    const line = cleanText(draft, CHAT_LENGTH);
    const whole = cleanText(draft, draft.length);
    if (line !== whole) {
      const excess = splitCharacters(whole).length - CHAT_LENGTH;
      this.problem.value = `A line has at most ${count(CHAT_LENGTH, "character")}. This one has ${excess} too many.`;
    } else if (line && this.room.client.status.state !== "connected") {
      this.problem.value = "That line was not sent: there is no connection to the server.";
    } else {
      if (line) this.underWay.push(line);
      this.room.client.chat(line);
      this.type("");
      this.show(false);
    }
  }

  private receive(line: ChatLine): void {
    // After a reload the client is new, and passes on lines that this tab has kept.
    if (!isNewLine(line, this.lines.value)) return;
    if (line.from !== null) {
      // A server may be set to cut lines shorter.
      if (this.underWay[0]?.startsWith(line.text)) this.underWay.shift();
      else if (!this.isOpen.value) {
        this.unread.value++;
        // It has the place of the latest line.
        this.problem.value = "";
      }
    }
    this.lines.value = [...this.lines.value, line].slice(-KEPT_LINES);
    this.save();
  }

  private takeBack(most: number, why: string): void {
    const lines = this.underWay.splice(0, most);
    if (lines.length === 0) return;
    this.type([...lines, this.draft.value].filter(Boolean).join(" "));
    this.problem.value = `${why} It is kept in the chat.`;
  }

  private save(): void {
    const draft = [...this.underWay, this.draft.value].filter(Boolean).join(" ");
    writeText("tab", this.key, JSON.stringify({ lines: this.lines.value, draft }));
  }
}
