import type { RoomRequest } from "@arcade/protocol";
import type { Track } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../common/sheet.js";
import { Desk } from "./editor/desk.js";
import { Exits, Help, Starts } from "./editor/sheets.js";
import { Workshop } from "./editor/workshop.js";
import { Frame } from "./solo/frame.js";

export interface EditProps {
  leave(): void;
  drive(track: Track): void;
  /** Absent where there is no server. */
  openRoom?(room: RoomRequest): void;
}

const workshop = new Workshop();

/** The track editor's page. */
export function Edit({ leave, drive, openRoom }: EditProps): VNode {
  const { editor } = workshop;
  const [sheet, setSheet] = useState<"new" | "share" | null>(null);
  const close = (): void => setSheet(null);

  function testDrive(): void {
    if (editor.track.cars.length > 0) drive(editor.track);
    else workshop.change(() => Object.assign(editor, { tool: "car", refusal: "Put a car on the road first." }));
  }

  function start(track: Track): void {
    workshop.change(() => editor.replace(track));
    close();
  }

  return (
    <Frame
      title="Track editor"
      back={{ label: "Tracks", go: leave }}
      actions={{ New: () => setSheet("new"), Share: () => setSheet("share"), Drive: testDrive }}
      help={<Help />}
    >
      <Desk workshop={workshop} />
      {sheet && (
        <Sheet title={sheet === "new" ? "A new track" : "Share the track"} close={close}>
          {sheet === "new" ? <Starts start={start} /> : <Exits workshop={workshop} openRoom={openRoom} />}
        </Sheet>
      )}
    </Frame>
  );
}
