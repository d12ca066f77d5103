import { describeRole, hasSeat } from "@arcade/play/lobby";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Notices } from "../notices/notices.js";
import type { Chat } from "../state/chat.js";
import type { Stay } from "../state/stay.js";
import type { Visit } from "../state/visit.js";
import { Line } from "./chat.js";

/** Long enough to read two sentences twice. */
const ALERT_MS = 10_000;

/** The closed chat: its button, and its latest line or why one's own was not sent. */
function ChatTicker({ chat }: { chat: Chat }): JSX.Element {
  const latest = chat.lines.value.at(-1);
  const [unread, problem] = [chat.unread.value, chat.problem.value];
  return (
    <div class="ticker">
      <button
        type="button"
        aria-label={unread ? "Chat" : undefined}
        aria-keyshortcuts="T"
        data-unread={unread || undefined}
        onClick={() => chat.show(true)}
      >
        Chat
        {unread === 0 && (
          <span aria-hidden="true">
            <kbd>T</kbd>
          </span>
        )}
      </button>
      <div role="status" aria-label="Latest message">
        {problem ? <p class="problem">{problem}</p> : latest && <Line line={latest} />}
      </div>
    </div>
  );
}

/** The strip under the game: the chat's latest line, notices in its place, and a watcher's banner. */
export function Dock({ visit, stay }: { visit: Visit; stay: Stay }): JSX.Element {
  const { chat, local } = stay;
  const state = stay.state.value;
  const alert = visit.alert.value;
  useEffect(() => {
    const timer = alert ? setTimeout(() => (visit.alert.value = ""), ALERT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [alert, visit]);
  return (
    <footer class="dock">
      {chat && !chat.isOpen.value && <ChatTicker chat={chat} />}
      {local && (
        <div class="ticker muted">
          <div>{state.role === "player" ? "You are playing the computer." : "The computer plays itself."}</div>
        </div>
      )}
      <Notices visit={visit} online={!local} />
      {state.role === "watcher" && !local && (
        <div class="watching">
          <span role="status">{describeRole(state)}</span>
          {hasSeat(state.room) && (
            <button type="button" class="primary" onClick={() => visit.sit(stay.room.client)}>
              Take a seat
            </button>
          )}
        </div>
      )}
    </footer>
  );
}
