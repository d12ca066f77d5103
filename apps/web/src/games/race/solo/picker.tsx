import { count } from "@arcade/play/common";
import { describeDaily } from "@arcade/play/profile";
import { describeSize, describeTrackRow, openDaily, suggestTrack, type TrackRow } from "@arcade/play/race";
import { checkTrack, generateTrack, listBundledTracks, type Track } from "@arcade/racetrack";
import { MAX_FILE_BYTES } from "@arcade/racetrack/internal";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { FileChooser } from "../../../common/file-chooser.js";
import { getToday, profile } from "../../../common/profile.js";
import { ProfileProblem } from "../../../common/profile-problem.js";
import { Thumbnail } from "../board/board.js";
import { LineUp } from "./line-up.js";
import { makePlan, type Outing, type Plan, startOuting } from "./outing.js";
import { DailyResult } from "./result.js";
import { useTrackRows } from "./track-rows.js";

interface TrackCardProps {
  readonly name: string;
  readonly about: string;
  readonly track: Track;
  readonly row?: TrackRow;
  readonly isNext?: boolean;
  choose(): void;
}

function TrackCard({ name, about, track, row, isNext, choose }: TrackCardProps): VNode {
  return (
    <button type="button" class={isNext ? "race-card race-card-next" : "race-card"} onClick={choose}>
      <Thumbnail track={track} />
      <b>{name}</b>
      <small class="muted">{describeSize(track)}</small>
      {row && (
        <span class="race-row" data-medal={row.medal ?? undefined}>
          {describeTrackRow(row)}
        </span>
      )}
      <span class="muted">{about}</span>
    </button>
  );
}

interface PickerProps {
  /** A race that was left before its end. */
  readonly unfinished?: Outing;
  /** Why a link could not be opened. */
  readonly refusal?: string;
  /** Whether it opens with the result of the daily track. */
  readonly withResult?: boolean;
  drive(outing: Outing): void;
  driveDaily(): void;
}

const drawSeed = (): number => 1 + Math.floor(Math.random() * 99_999);

/** The tracks to choose from: the daily one, those that come with the game, a generated one, and the person's own file. */
export function Picker({ unfinished, refusal, withResult = false, drive, driveDaily }: PickerProps): VNode {
  const bundled = useMemo(() => listBundledTracks().map((one) => ({ ...one, track: one.load().track })), []);
  const [seed, setSeed] = useState(drawSeed);
  const circuit = useMemo(() => generateTrack({ seed, width: 72, height: 36, cars: 4 }), [seed]);
  const today = getToday();
  const daily = useMemo(() => openDaily("daily", today), [today]);
  const listed = useMemo(() => [daily, ...bundled, { name: `circuit-${seed}`, track: circuit }], [daily, circuit]);
  const rows = useTrackRows(listed);
  const suggestion = suggestTrack(rows.slice(1, -1));
  const dailyEntry = profile.value.race.find(({ day }) => day === today);
  const [showsResult, setShowsResult] = useState(withResult);
  const [chosen, setChosen] = useState<{ plan: Plan; warnings?: string[] }>();
  const [errors, setErrors] = useState(refusal ? [`${refusal[0].toUpperCase()}${refusal.slice(1)}.`] : []);
  const chooser = useRef<HTMLInputElement>(null);
  const alert = useRef<HTMLDivElement>(null);
  // A file may be dropped far down the list.
  useEffect(() => {
    if (errors.length > 0) alert.current?.scrollIntoView({ block: "nearest" });
  }, [errors]);
  const offer = (name: string, about: string, track: Track): VNode => (
    <TrackCard
      key={name}
      {...{ name, about, track }}
      row={rows.find((row) => row.name === name)}
      isNext={name === suggestion?.name}
      choose={() => setChosen({ plan: makePlan(name, { track }) })}
    />
  );

  async function open(file?: File): Promise<void> {
    if (!file) return;
    // One byte past the limit is enough for the engine to refuse it.
    const bytes = await file
      .slice(0, MAX_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes) return setErrors([`${file.name}: it cannot be read: check that it is a file, and still there`]);
    const { track, problems } = checkTrack(new Uint8Array(bytes));
    const list = (severity: string): string[] =>
      problems.filter((problem) => problem.severity === severity).map(({ message }) => message);
    setErrors(list("error").map((message) => `${file.name}: ${message}`));
    if (track) setChosen({ plan: makePlan(file.name.replace(/\.\w+$/, ""), { track }), warnings: list("warning") });
  }

  return (
    <main
      class="race-picker"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void open(event.dataTransfer?.files[0]);
      }}
    >
      <div class="race-picker-head">
        <h2>Pick a track</h2>
        {dailyEntry && (
          <button type="button" onClick={() => setShowsResult(true)}>
            Daily result
          </button>
        )}
        <button type="button" onClick={() => setSeed(drawSeed())}>
          New circuit
        </button>
        <button type="button" onClick={() => chooser.current?.click()}>
          Open a file
        </button>
        <FileChooser input={chooser} open={open} />
      </div>
      {suggestion && <p class="race-suggestion muted">{suggestion.text}</p>}
      <ProfileProblem />
      <div ref={alert} role="alert" class="race-errors">
        {errors.map((error) => (
          <p key={error} class="problem">
            {error}
          </p>
        ))}
      </div>
      <div class="race-cards">
        <TrackCard
          name="Daily track"
          about={describeDaily(profile.value, today)}
          track={daily.track}
          row={rows[0]}
          choose={driveDaily}
        />
        {unfinished && (
          <TrackCard
            name={`Carry on: ${unfinished.plan.name}`}
            about={`You left this race after ${count(unfinished.race.round - 1, "round")}.`}
            track={unfinished.race.track}
            choose={() => drive(unfinished)}
          />
        )}
        {offer(bundled[0].name, bundled[0].about, bundled[0].track)}
        {offer(`circuit-${seed}`, "Drawn by the computer just now. New circuit draws another.", circuit)}
        {bundled.slice(1).map(({ name, about, track }) => offer(name, about, track))}
      </div>
      {showsResult && dailyEntry && <DailyResult entry={dailyEntry} close={() => setShowsResult(false)} />}
      {chosen && <LineUp {...chosen} start={(plan) => drive(startOuting(plan))} close={() => setChosen(undefined)} />}
    </main>
  );
}
