import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { MatchOptions } from "@arcade/agar-engine";
import { hostAgar } from "@arcade/rooms/agar";
import type { ServerOptions } from "@arcade/server";
import { testServer as startTestServer, type TestServer } from "@arcade/server/testing";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Download, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";

/** A server with the site as it was last built. `agar` changes the rules of its agar matches. */
export function testServer({ agar, ...options }: ServerOptions & { agar?: MatchOptions } = {}): Promise<TestServer> {
  const site = fileURLToPath(new URL("../../dist/", import.meta.url));
  return startTestServer({ site, games: { agar: hostAgar(agar) }, ...options });
}

/** Where the shared browser listens, or nothing without one: for `describe.skipIf(!CHROMIUM)`. */
export const CHROMIUM = process.env.ARCADE_CHROMIUM ?? "";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Pages keep still, which spares the processor, unless a test asks for this. */
export const MOTION = { reducedMotion: "no-preference" } as const;

/** Phones small and tall, upright and on their side. */
export const PHONE_SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 568, height: 320 },
];

export interface PageOptions extends BrowserContextOptions {
  /** The name that the browser remembers from an earlier visit. With null, it is a first visit. */
  readonly name?: string | null;
  /** Console errors that the test brings about, as by stopping the server. */
  readonly allowErrors?: RegExp;
}

/** Without a GPU, sixty frames a second would take most of the tests' time, so a page gets about ten. */
const FEW_FRAMES = `{
  const [later, onFrame] = [setTimeout, requestAnimationFrame];
  const waiting = new Map();
  let [count, isDue] = [0, false];
  const drawAll = (ms) => {
    isDue = false;
    for (const [id, draw] of [...waiting]) if (waiting.delete(id)) draw(ms);
  };
  window.requestAnimationFrame = (draw) => {
    if (!isDue) later(() => onFrame(drawAll), 90);
    isDue = true;
    waiting.set(++count, draw);
    return count;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}`;

/** Only a guard against a hang, and shorter than a test's own, so that a failure names what was awaited. */
const WAIT_MS = 90_000;

let browser: Promise<Browser> | undefined;

/** Opens a page with storage of its own. It closes with the test, which fails if the page logged an error. */
export async function openPage(
  url: string,
  { name = "Ada", allowErrors, ...options }: PageOptions = {},
): Promise<Page> {
  browser ??= chromium.connect(CHROMIUM);
  const context = await (await browser).newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
  // Not as `storageState`, for which Playwright would open one more page.
  const remember = `if (origin === "${new URL(url).origin}" && !localStorage.visited)
    Object.assign(localStorage, ${JSON.stringify({ visited: true, "arcade-name": name })})`;
  if (name !== null) await context.addInitScript(remember);
  context.setDefaultTimeout(WAIT_MS);
  await context.addInitScript(FEW_FRAMES);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !allowErrors?.test(error))).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export async function readDownload(download: Download): Promise<Buffer> {
  return buffer(await download.createReadStream());
}

/** What axe finds wrong with the page as it stands, one line for each element. */
export async function axeViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Without `preload: false` axe fetches the style sheets again. Describing all that passed would take it longest.
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ preload: false, resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The buttons that a finger cannot press: off the screen, too small, or under another button or a line of chat. */
export function awkwardButtons(page: Page): Promise<string[]> {
  return page.evaluate<string[]>(`{
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    shown("button").filter((button) => {
      const box = button.getBoundingClientRect();
      const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      const covers = (other) => other !== button && meet(box, other.getBoundingClientRect());
      return outside || Math.min(box.width, box.height) < 44 || shown("button, .chat-log p").some(covers);
    }).map((button) => button.textContent);
  }`);
}
