import { makeBlank, readUnfinished, SHEET_SIZES } from "@arcade/play/editor";
import { makeShareLink } from "@arcade/play/race";
import type { RoomRequest } from "@arcade/protocol";
import { RACE_ROOM, TRACK_TOO_LARGE } from "@arcade/protocol/internal";
import { encodeShareCode, formatTrack, generateTrack, type Track, TrackError } from "@arcade/racetrack";
import { MAX_FILE_BYTES } from "@arcade/racetrack/internal";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CopyLink } from "../../../common/copy-link.js";
import { HelpList } from "../../../common/help-list.js";
import { saveFile } from "../../../common/save-file.js";
import { chooseSheet, type Workshop } from "./workshop.js";

/** The ways to start anew. */
export function Starts({ start }: { start(track: Track): void }): VNode {
  const [choice, setChoice] = useState(SHEET_SIZES.indexOf(chooseSheet()));
  const [failure, setFailure] = useState("");
  const size = SHEET_SIZES[choice];

  async function open(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    if (!file) return;
    try {
      // One byte too many is enough to be refused for.
      start(readUnfinished(new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer())));
    } catch (error) {
      if (!(error instanceof TrackError || error instanceof DOMException)) throw error;
      setFailure(`${file.name}: ${error.message}`);
      // The same file may be chosen again, once it is mended.
      field.value = "";
    }
  }

  return (
    <div class="editor-form">
      <p>Undo brings back what you have now.</p>
      <div>
        <select aria-label="Size" value={choice} onChange={(event) => setChoice(event.currentTarget.selectedIndex)}>
          {SHEET_SIZES.map(({ width, height }, index) => (
            <option key={width} value={index}>
              {width} × {height}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => start(makeBlank(size))}>
          Blank
        </button>
        <button type="button" onClick={() => start(generateTrack({ ...size, seed: (Math.random() * 2 ** 32) >>> 0 }))}>
          Circuit
        </button>
      </div>
      <label>
        Or open a track file, of up to 500,000 cells
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <p class="problem" role="alert">
        {failure}
      </p>
    </div>
  );
}

/** The ways out of the editor. Only a file can hold a track that has no car yet. */
export function Exits({ workshop, openRoom }: { workshop: Workshop; openRoom?(room: RoomRequest): void }): VNode {
  void workshop.revision.value;
  const { track } = workshop.editor;
  const [refusal, setRefusal] = useState("");
  const link = useMemo(() => track.cars.length > 0 && makeShareLink(location.href, { track }), [track]);

  // The server would refuse these too, but in the lobby, far from where they can be mended.
  function askForRoom(): void {
    const code = encodeShareCode({ track });
    const seats = Math.max(track.cars.length, RACE_ROOM.seats.default);
    if (track.cells.length > RACE_ROOM.cells || code.length > RACE_ROOM.codeLength) setRefusal(TRACK_TOO_LARGE);
    else if (workshop.inspector.lap.length === 0) setRefusal("A room can be opened once the track has a best lap.");
    else openRoom?.({ game: "race", track: code, seats, private: true });
  }

  return (
    <div class="editor-form">
      {link ? (
        <CopyLink link={link} label="The track's link" hint="The link holds the whole track. No server stores it." />
      ) : (
        <p>Put a car on the road, and the track gets a link.</p>
      )}
      <div>
        <button type="button" onClick={() => saveFile("my-track.txt", formatTrack(track))}>
          Download
        </button>
        {link && openRoom && (
          <button type="button" onClick={askForRoom}>
            Open a room
          </button>
        )}
      </div>
      <p class="problem" role="alert">
        {refusal}
      </p>
      <p class="muted">
        In a terminal, <code>arcade race</code> takes the link or the file.
      </p>
    </div>
  );
}

export function Help(): VNode {
  return (
    <>
      <HelpList
        title="Mouse and touch"
        rows={{
          "Road, Erase": "Drag to paint road, or to grass it over.",
          Finish: "Drag along the road, the way the cars go. Tap the line to turn it round.",
          Car: "Tap the road to add one, and tap it to take it away. Drag it to move it.",
          "Look around": "Pinch with two fingers. Or turn the wheel, and drag with the right button.",
        }}
      />
      <HelpList
        title="Keys"
        rows={{
          Draw: "The arrows move the pen. Space taps, and Shift with the arrows drags.",
          Tools: "R, E, F and C choose one. [ and ] size the brush.",
          "Undo, redo": "Z and Y, with Ctrl or without.",
          Zoom: "+ and -",
        }}
      />
    </>
  );
}
