import { findShareCode, readShareLink } from "@arcade/play/race";
import { ShareError } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Drive } from "./drive.js";
import { Frame } from "./frame.js";
import { loadOuting, makePlan, type Outing, startOuting } from "./outing.js";
import { Picker } from "./picker.js";

const PICKER = "#/race";
const DRIVE = "#/race/drive";

type Page = { name: "picker"; unfinished?: Outing; refusal?: string } | { name: "drive"; outing: Outing };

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
  if (own && hash === DRIVE) return { name: "drive", outing: own };
  const latest = own?.race.turns.length ? own : loadOuting("browser");
  return { name: "picker", unfinished: latest?.race.result ? undefined : latest };
}

export interface PagesProps {
  leave(): void;
}

/** Racetrack's pages that need no room: all under `#/race`. */
export function Pages({ leave }: PagesProps): VNode {
  const [page, setPage] = useState(() => readPage(true));
  useLayoutEffect(() => {
    const follow = (): void => setPage(readPage(false));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const show = (outing: Outing): void => setPage({ name: "drive", outing });

  if (page.name === "drive") {
    return <Drive outing={page.outing} restart={show} back={{ label: "Tracks", go: () => (location.hash = PICKER) }} />;
  }
  const drive = (outing: Outing): void => {
    history.pushState(null, "", DRIVE);
    show(outing);
  };
  return (
    <Frame title="Racetrack" back={{ label: "Lobby", go: leave }}>
      <Picker key={page.refusal} unfinished={page.unfinished} refusal={page.refusal} drive={drive} />
    </Frame>
  );
}
