import { describeSize } from "@arcade/play/race";
import { formatTrack, generateTrack, type Track } from "@arcade/racetrack";
import { DEFAULT_MAX_ROUNDS } from "@arcade/racetrack/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../../../command/errors.js";
import { drawSeed, jsonOption, seedOption, wholeNumber, withExamples } from "../../../command/options.js";
import { OutputFile } from "../../../command/output-file.js";
import { printJson, printRaw } from "../../../command/print.js";
import type { Shell } from "../../../command/shell.js";
import { parseStem } from "../setup/track-catalog.js";
import { play } from "./play.js";

interface GenerateFlags {
  size?: { width: number; height: number };
  cars?: number;
  seed?: number;
  out?: string;
  play?: boolean;
  json?: boolean;
}

function parseSize(text: string): GenerateFlags["size"] {
  const [, width, height] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError("Write it as WIDTHxHEIGHT, such as 70x24.");
  return { width: Number(width), height: Number(height) };
}

export function defineGenerate(command: Command, shell: Shell): void {
  withExamples(command, "arcade race generate --play", "arcade race generate --size 120x40 --out tracks/mine.txt")
    .description("draw a new circuit")
    .option("--size <WxH>", "from 40x13 to 1000x500 (default: 76x18)", parseSize)
    .option("--cars <n>", "how many cars (default: 2)", wholeNumber(1, 9))
    .option("--out <file>", "write the track to a file instead of printing it")
    .addOption(new Option("--play", "race on it at once").conflicts("json"))
    .addOption(seedOption())
    .addOption(jsonOption())
    .action((flags: GenerateFlags) => generate(flags, shell));
}

function draw({ size, cars }: GenerateFlags, seed: number): Track {
  try {
    return generateTrack({ seed, cars, ...size });
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`--size: ${error.message}`, { cause: error }) : error;
  }
}

async function generate(flags: GenerateFlags, shell: Shell): Promise<void> {
  const { out, seed = drawSeed() } = flags;
  const track = draw(flags, seed);
  const text = formatTrack(track);
  OutputFile.named("--out", out)?.write(text);
  const { width, height, cars } = track;
  if (flags.json) return printJson({ seed, width, height, cars: cars.map(({ id }) => id), text });

  if (out === undefined && !flags.play) printRaw(text);
  shell.tell(`Seed ${seed}: ${describeSize(track)}.${out === undefined ? "" : ` The track is in ${out}`}`);
  if (!flags.play) return;
  const name = out === undefined ? `circuit-${seed}` : parseStem(out);
  await play({ name, path: out ?? name, folders: [], track }, { maxRounds: DEFAULT_MAX_ROUNDS }, shell);
}
