import type { ChatLine, Client } from "@arcade/protocol";
import { button, el, isOnControl, isTyping } from "../common/dom.js";
import "./chat.css";

const KEPT_LINES = 50;

function lineOf({ from, text }: ChatLine): HTMLElement {
  if (from === null) return el("p", { class: "muted" }, text);
  return el("p", {}, el("bdi", { class: "chat-name" }, from), " ", el("bdi", {}, text));
}

function opensChat(event: KeyboardEvent): boolean {
  if (isTyping(event) || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return false;
  // Enter belongs first to a button that has the focus, and to a rope coach whose pick is due.
  if (event.key === "Enter") return !event.defaultPrevented && !isOnControl(event);
  return event.key.toLowerCase() === "t";
}

/** Adds the room's chat to `parent`. New lines fade; opening it shows them all. The keys go back to `game`. */
export function mountChat(parent: HTMLElement, client: Client, game: HTMLElement): () => void {
  const lines = (client.state?.chat ?? []).slice(-KEPT_LINES).map(lineOf);
  const log = el("div", { class: "chat-log", role: "log", "aria-label": "Messages" }, ...lines);
  const input = el("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const form = el("form", { hidden: true }, input);
  const toggle = button("Chat", () => show(Boolean(form.hidden)), {
    "aria-expanded": "false",
    "aria-keyshortcuts": "Enter T",
  });
  toggle.append(el("kbd", { "aria-hidden": "true" }, "T"));
  const chat = el(
    "aside",
    { class: "chat", "aria-label": "Chat" },
    log,
    el("div", { class: "chat-row" }, toggle, form),
  );

  function show(open: boolean): void {
    form.hidden = !open;
    chat.classList.toggle("chat-open", open);
    toggle.setAttribute("aria-expanded", String(open));
    log.tabIndex = open ? 0 : -1;
    log.scrollTop = log.scrollHeight;
    (open ? input : game).focus();
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && !form.hidden) show(false);
    if (!opensChat(event)) return;
    event.preventDefault();
    show(true);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    client.chat(input.value);
    // A line that could not go out stays, to be sent again.
    if (client.status.state === "reconnecting") return;
    input.value = "";
    show(false);
  });
  const stop = client.on("chat", (line) => {
    log.append(lineOf(line));
    if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  });
  window.addEventListener("keydown", onKey);
  parent.append(chat);
  return () => {
    stop();
    window.removeEventListener("keydown", onKey);
    chat.remove();
  };
}
