// Plays two minutes of Agar among bots, and writes each event as a line of JSON. Sound or metrics would attach the same way.
//
//   node agar-logger.mjs > events.jsonl      # with seed 7
//   node agar-logger.mjs 42 > events.jsonl   # or another

import { Match } from "@arcade/agar-engine";

const match = new Match({ seed: Number(process.argv[2] ?? 7), seconds: 120 });
const names = new Map(match.standings().map(({ id, name }) => [id, name]));

/** Events speak of players by id. A log reads better with names. */
const withNames = (key, value) => (["player", "prey", "by"].includes(key) ? names.get(value) : value);

while (!match.result) {
  for (const event of match.step()) {
    const seconds = (match.tick * match.settings.tickMs) / 1000;
    console.log(JSON.stringify({ seconds, ...event }, withNames));
  }
}
