import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { returnToLobby } from "../state/routes.js";
import { askHost } from "../state/server-link.js";
import type { Visit } from "../state/visit.js";
import "./notices.css";

/** The state of the connection, and the latest refusal. Both regions are always there, so that changes are read out. */
export function Notices({ visit, online = true }: { visit: Visit; online?: boolean }): JSX.Element {
  const { alert, server } = visit;
  const trouble = online ? server.trouble : "";
  return (
    <div class="notices">
      <div class="notice" role="status" aria-label="Connection">
        {trouble && (
          <>
            <span>{trouble}</span>
            {server.status.value?.state === "closed" && (
              <button type="button" onClick={() => visit.followAddress()}>
                Try again
              </button>
            )}
          </>
        )}
      </div>
      <div class="notice notice-alert" role="alert">
        {alert.value && (
          <>
            <span>{alert.value}</span>
            <button type="button" aria-label="Dismiss" onClick={() => (alert.value = "")}>
              ×
            </button>
          </>
        )}
      </div>
    </div>
  );
}

/** A browser does not ask twice for a script that failed, so only a reload helps. */
export function Unloaded(): JSX.Element {
  const [isAway, setAway] = useState(false);
  async function reload(): Promise<void> {
    // With no site to answer, a reload would end the page, and with it the games that it has.
    if ((await askHost()) === "away") setAway(true);
    else location.reload();
  }
  return (
    <div class="card unloaded">
      <p role="alert">
        The game could not be fetched. {isAway ? "The site is still not answering." : "Reload once the site answers."}
      </p>
      <button type="button" class="primary" onClick={reload}>
        Reload
      </button>
      <button type="button" onClick={returnToLobby}>
        Back to the lobby
      </button>
    </div>
  );
}
