import { GAME_OFFERS } from "@arcade/play/lobby";
import type { Game } from "@arcade/protocol";
import { GAMES } from "@arcade/protocol/internal";
import type { JSX } from "preact";
import { ProfileProblem } from "../common/profile-problem.js";
import type { Visit } from "../state/visit.js";
import { FrontPage, GamePicture, NameField } from "./front-page.js";
import { Returning } from "./returning.js";
import { RoomList } from "./room-list.js";
import { SetupForm } from "./setup-form.js";

const TAGLINES = {
  online: "Pick a game. Send a friend the link.",
  away: "A game that you have opened before still plays against the computer.",
  static: "Pick a game. Play the computer.",
};

/** While a server is away its buttons stay, disabled, so that nothing moves under a finger. */
function Offer({ visit, game }: { visit: Visit; game: Game }): JSX.Element {
  const { title, pitch } = GAME_OFFERS[game];
  const { mode } = visit.server;
  const playSolo = (): void => (game === "race" ? visit.pickTrack() : visit.playSolo(game));
  return (
    <section class="card offer">
      <GamePicture game={game} />
      <h2>{title}</h2>
      <p class="muted">{pitch}</p>
      <div class="actions">
        {mode !== "static" && (
          <button type="button" class="primary" disabled={mode === "away"} onClick={() => visit.quick(game)}>
            Play {game}
          </button>
        )}
        <button type="button" class={mode === "online" ? "" : "primary"} onClick={playSolo}>
          Play the computer<span class="sr-only"> at {game}</span>
        </button>
      </div>
    </section>
  );
}

export function Lobby({ visit }: { visit: Visit }): JSX.Element {
  const { mode } = visit.server;
  return (
    <FrontPage visit={visit} tagline={mode ? TAGLINES[mode] : ""}>
      <form
        class="naming"
        onSubmit={(event) => {
          event.preventDefault();
          if (mode === "online") visit.quick(GAMES[0]);
          else if (mode) visit.playSolo(GAMES[0]);
        }}
      >
        <NameField name={visit.name} />
      </form>
      <ProfileProblem />
      {mode && <Returning visit={visit} />}
      {mode && (
        <div class="offers">
          {GAMES.map((game) => (
            <Offer key={game} visit={visit} game={game} />
          ))}
          {mode !== "static" && <RoomList visit={visit} />}
          <SetupForm visit={visit} />
        </div>
      )}
      {mode && (
        <p class="actions">
          <button type="button" onClick={() => visit.showReplay()}>
            Watch an Agar replay
          </button>
        </p>
      )}
    </FrontPage>
  );
}
