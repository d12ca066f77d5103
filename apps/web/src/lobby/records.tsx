import {
  describeRecords,
  formatProfile,
  MAX_PROFILE_LENGTH,
  ProfileError,
  type RecordsSection,
} from "@arcade/play/profile";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { FileChooser } from "../common/file-chooser.js";
import { getToday, keeper, profile } from "../common/profile.js";
import { ProfileProblem } from "../common/profile-problem.js";
import { saveFile } from "../common/save-file.js";
import { returnToLobby } from "../state/routes.js";
import type { Visit } from "../state/visit.js";
import { FrontPage } from "./front-page.js";

function Section({ title, note, columns, rows }: RecordsSection): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      <p class="muted">{note}</p>
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells) => (
              <tr>
                {cells.map((cell, at) => (
                  <td style={columns[at] === "Day" ? { whiteSpace: "nowrap" } : {}}>
                    {columns[at] === "Medal" ? <span data-medal={cell}>{cell}</span> : cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

/** Merges an export into the profile, and tells how that goes. */
async function importFile(file: File, tell: (sentence: string) => void): Promise<void> {
  try {
    // One character past the limit is enough for it to be refused, and none takes more than three bytes.
    const text = await file.slice(0, 3 * (MAX_PROFILE_LENGTH + 1)).text();
    const { importRecords } = await import("../games/race/import-records.js");
    tell(await importRecords(text, (done, total) => tell(`Replaying run ${done + 1} of ${total}…`)));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const fault = error instanceof ProfileError ? error.message : `cannot be imported (${error.message})`;
    tell(`${file.name} ${fault}. Nothing was changed.`);
  }
}

/** All that the profile holds, and the way to take it to another browser or a terminal. */
export function Records({ visit }: { visit: Visit }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("They are kept in this browser. An export also opens in the terminal.");
  return (
    <FrontPage visit={visit} tagline={profile.value.name ? `The records of ${profile.value.name}` : "Your records"}>
      <div class="records">
        <div class="records-head">
          <div class="actions">
            <button type="button" onClick={returnToLobby}>
              Lobby
            </button>
            <button type="button" onClick={() => saveFile("arcade-records.json", formatProfile(keeper.profile))}>
              Export
            </button>
            <button type="button" onClick={() => chooser.current?.click()}>
              Import
            </button>
          </div>
          <FileChooser input={chooser} open={(file) => importFile(file, setOutcome)} />
          <p role="status">{outcome}</p>
          <ProfileProblem />
        </div>
        {describeRecords(profile.value, getToday()).map((section) => (
          <Section key={section.title} {...section} />
        ))}
      </div>
    </FrontPage>
  );
}
