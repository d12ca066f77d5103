import type { Game } from "@arcade/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Notices } from "../notices/notices.js";
import { GUEST, type PlayerName } from "../state/player-name.js";
import type { Visit } from "../state/visit.js";
import "./lobby.css";

interface FrontPageProps {
  readonly visit: Visit;
  readonly tagline?: string;
  readonly narrow?: boolean;
  readonly children?: ComponentChildren;
}

/** The frame of every view outside a room. */
export function FrontPage({ visit, tagline, narrow, children }: FrontPageProps): JSX.Element {
  return (
    <main class={narrow ? "lobby lobby-narrow" : "lobby"}>
      <h1>Arcade</h1>
      <p class="tagline muted">{tagline}</p>
      <Notices visit={visit} />
      {children}
    </main>
  );
}

export function NameField({ name }: { name: PlayerName }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // On a phone the focus would raise a keyboard over the page.
    if (!matchMedia("(pointer: coarse)").matches) field.current?.focus();
  }, []);
  return (
    <>
      <label class="field">
        <span>Your name</span>
        <input
          ref={field}
          value={name.text.value}
          onInput={(event) => name.type(event.currentTarget.value)}
          autocomplete="nickname"
          placeholder={GUEST}
          spellcheck={false}
          enterkeyhint="go"
          aria-describedby="name-warning"
        />
      </label>
      <p id="name-warning" class="problem" aria-live="polite">
        {name.warning}
      </p>
    </>
  );
}

/** It lies beside the scripts, wherever the address bar has gone since. */
export function GamePicture({ game }: { game: Game }): JSX.Element {
  return <img class="game-picture" src={new URL(`${game}.svg`, import.meta.url).href} alt="" />;
}
