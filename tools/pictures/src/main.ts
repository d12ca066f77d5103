// Makes docs/pictures/ by playing the built product. It needs util-linux's `script` and Chromium on PATH.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findProgram } from "../../config/find-program.js";
import { agar } from "./agar-scene.js";
import { takeAgarStill, takeRaceStill, takeRopeStill } from "./browser-scene.js";
import { menu, racetrack, rope } from "./scenes.js";

const FOLDER = new URL("../../../docs/pictures/", import.meta.url);

function need(...names: string[]): string {
  // It says what is missing.
  return findProgram(names, "The pictures", { PATH: process.env.PATH }) ?? process.exit(1);
}

need("script");
const executablePath = need("chromium", "chromium-browser", "google-chrome");

// All play comes before Chromium starts, which would take time from the games.
const opening = await menu();
const scenes = { agar: await agar(), rope: await rope(), racetrack: await racetrack() };

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-lcd-text"] });
const files = new Map([
  ["agar-page.jpg", await takeAgarStill(browser)],
  ["rope-page.jpg", await takeRopeStill(browser)],
  ["racetrack-page.jpg", await takeRaceStill(browser)],
]);

console.error("Drawing...");
const page = await browser.newPage();
await page.addScriptTag({ path: fileURLToPath(new URL("darkroom.global.js", import.meta.url)) });
// As one JSON string, a clip crosses many times faster than as an argument.
const call = (name: string, value: unknown = null): Promise<string> =>
  page.evaluate(`darkroom.${name}(JSON.parse(${JSON.stringify(JSON.stringify(value))}))`);

await call("addClip", opening);
for (const [name, { clip, still }] of Object.entries(scenes)) {
  await call("addClip", clip);
  files.set(`${name}.png`, Buffer.from(await call("png", still), "base64"));
}
files.set("arcade.gif", Buffer.from(await call("gif"), "base64"));
await browser.close();

mkdirSync(FOLDER, { recursive: true });
for (const [name, bytes] of files) {
  writeFileSync(new URL(name, FOLDER), bytes);
  console.log(`docs/pictures/${name}: ${Math.round(bytes.length / 1000)} kB`);
}
