import { findShareCode, isDailyName, openDaily, readShareLink } from "@arcade/play/race";
import { ShareError, type Track } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { getToday } from "../../common/profile.js";
import { useCode } from "../../common/use-code.js";
import type { EditProps } from "./edit.js";
import { Drive } from "./solo/drive.js";
import { Frame } from "./solo/frame.js";
import { loadOuting, makePlan, type Outing, planTrial, startOuting } from "./solo/outing.js";
import { Picker } from "./solo/picker.js";

const PICKER = "#/race";
const DRIVE = "#/race/drive";
const DAILY = "#/race/daily";
const RESULT = "#/race/result";
const EDITOR = "#/race/edit";
const TEST_DRIVE = "#/race/edit/drive";

type Page =
  { name: "editor" } | { name: "picker"; unfinished?: Outing; refusal?: string } | { name: "drive"; outing: Outing };

/** A daily track as a time trial. A run on it that this tab has left unfinished goes on. */
function startDaily(name: string, own?: Outing): Page {
  try {
    const daily = openDaily(name, getToday());
    const resumes = own?.plan.name === daily.name && !own.race.result && own.race.turns.length > 0;
    // From here on it is a race like any other, and a reload shows it as it stands.
    history.replaceState(history.state, "", DRIVE);
    return { name: "drive", outing: resumes ? own : startOuting(planTrial(makePlan(daily.name, daily))) };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { name: "picker", refusal: error.message };
  }
}

/** What the address names. A link starts afresh, but for when the page has just been loaded again. */
function readPage(isFirst: boolean): Page {
  const { hash } = location;
  if (findShareCode(hash) !== null) {
    try {
      const resumed = isFirst ? loadOuting("tab", hash) : undefined;
      return { name: "drive", outing: resumed ?? startOuting(makePlan("Shared track", readShareLink(hash))) };
    } catch (error) {
      if (!(error instanceof ShareError)) throw error;
      return { name: "picker", refusal: error.message };
    }
  }
  const own = loadOuting("tab");
  const part = hash.slice(PICKER.length + 1);
  if (isDailyName(part)) return startDaily(part, own);
  if (own && (hash === DRIVE || hash === TEST_DRIVE)) return { name: "drive", outing: own };
  if (hash.startsWith(EDITOR)) return { name: "editor" };
  const latest = own?.race.turns.length ? own : loadOuting("browser");
  return { name: "picker", unfinished: latest?.race.result ? undefined : latest };
}

function Editor(props: EditProps): VNode {
  const code = useCode(() => import("./edit.js"));
  if (typeof code === "object") return <code.Edit {...props} />;
  return (
    <Frame title="Track editor" back={{ label: "Tracks", go: props.leave }}>
      <main class="race-picker">
        {code === "failed" && <p role="alert">The editor could not be fetched. Reload once the site answers again.</p>}
      </main>
    </Frame>
  );
}

export interface PagesProps extends Pick<EditProps, "openRoom"> {
  leave(): void;
}

/** Racetrack's pages that need no room: all under `#/race`. */
export function Pages({ leave, openRoom }: PagesProps): VNode {
  const [page, setPage] = useState(() => readPage(true));
  useLayoutEffect(() => {
    const follow = (): void => setPage(readPage(false));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const show = (outing: Outing): void => setPage({ name: "drive", outing });
  const toPicker = (): void => location.assign(PICKER);

  if (page.name === "drive") {
    const back =
      location.hash === TEST_DRIVE
        ? { label: "Editor", go: () => location.assign(EDITOR) }
        : { label: "Tracks", go: toPicker };
    return <Drive outing={page.outing} restart={show} back={back} />;
  }
  const drive = (outing: Outing, address = DRIVE): void => {
    history.pushState(null, "", address);
    show(outing);
  };
  if (page.name === "editor") {
    const test = (track: Track): void => {
      // Alone, as the editor's best lap is.
      drive(startOuting({ ...planTrial(makePlan("Test drive", { track })), isPractice: true }), TEST_DRIVE);
    };
    return <Editor leave={toPicker} drive={test} openRoom={openRoom} />;
  }
  return (
    <Frame
      title="Racetrack"
      back={{ label: "Lobby", go: leave }}
      actions={{ "Draw a track": () => location.assign(EDITOR) }}
    >
      <Picker
        key={page.refusal}
        unfinished={page.unfinished}
        refusal={page.refusal}
        withResult={location.hash === RESULT}
        drive={drive}
        driveDaily={() => location.assign(DAILY)}
      />
    </Frame>
  );
}
