import { checkRoomRequest, type Field, GAME_OFFERS, listRoomFields } from "@arcade/play/lobby";
import { GAMES } from "@arcade/protocol/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listAnswers, makeRequest } from "../state/setup.js";
import { checkSoloRequest, type Visit } from "../state/visit.js";

const GAME_FIELD: Field = {
  label: "Game",
  choices: GAMES.map((value) => ({ value, label: GAME_OFFERS[value].title })),
  initial: GAMES[0],
};

/** Sets up a room on the server, or a game against the computer. */
export function SetupForm({ visit }: { visit: Visit }): JSX.Element {
  const { setup } = visit;
  const { game } = setup;
  const { mode } = visit.server;
  const [triedSolo, setTriedSolo] = useState(false);
  const fields = [GAME_FIELD, ...(mode === "static" ? GAME_OFFERS[game].fields : listRoomFields(game))];
  const answers = listAnswers(fields, setup.answers.value);
  const request = makeRequest(game, setup.answers.value);
  const problem = triedSolo || mode === "static" ? checkSoloRequest(request) : checkRoomRequest(request);
  const helps = fields.flatMap(
    ({ choices, initial }, at) =>
      (answers[at] !== initial && choices.find(({ value }) => value === answers[at])?.help) || [],
  );

  function playSolo(): void {
    setTriedSolo(true);
    if (!checkSoloRequest(request)) visit.playSolo(game, setup.answers.value);
  }

  return (
    <form
      class="card setup"
      onSubmit={(event) => {
        event.preventDefault();
        if (mode !== "online") playSolo();
        else if (!checkRoomRequest(request)) visit.create(request);
      }}
    >
      <h2>{mode === "static" ? "Set up a game" : "Make a room"}</h2>
      {fields.map(({ label, choices }, at) => (
        <label key={label} class="field">
          <span>{label}</span>
          <select value={answers[at]} onChange={(event) => setup.choose(label, event.currentTarget.value)}>
            {choices.map((choice) => (
              <option key={choice.value} value={choice.value}>
                {choice.label}
              </option>
            ))}
          </select>
        </label>
      ))}
      <p class="muted" aria-live="polite">
        {helps.join(" ")}
      </p>
      <p class="problem" aria-live="polite">
        {problem}
      </p>
      <div class="actions">
        {mode !== "static" && (
          <button type="submit" disabled={mode === "away"}>
            Create room
          </button>
        )}
        <button type="button" onClick={playSolo}>
          {mode === "static" ? "Start" : "Play it alone"}
        </button>
      </div>
    </form>
  );
}
