import type { ChatLine } from "@arcade/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Chat } from "../state/chat.js";
import "./chat.css";

export function Line({ line: { from, text } }: { line: ChatLine }): JSX.Element {
  if (from === null) return <p class="muted">{text}</p>;
  return (
    <p>
      <bdi class="chat-name">{from}</bdi> <bdi>{text}</bdi>
    </p>
  );
}

/** The open chat: every line, and the field. */
export function ChatPanel({ chat }: { chat: Chat }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <aside class="chat" aria-label="Chat">
      <div class="chat-log" role="log" aria-label="Messages" tabindex={0}>
        <div>
          {chat.lines.value.map((line) => (
            <Line key={line} line={line} />
          ))}
        </div>
      </div>
      <p class="problem" aria-live="polite">
        {chat.problem.value}
      </p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          chat.send();
        }}
      >
        <input
          ref={field}
          value={chat.draft.value}
          onInput={(event) => chat.type(event.currentTarget.value)}
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          enterkeyhint="send"
        />
        <button type="submit">Send</button>
        <button type="button" aria-label="Close the chat" onClick={() => chat.show(false)}>
          ×
        </button>
      </form>
    </aside>
  );
}
