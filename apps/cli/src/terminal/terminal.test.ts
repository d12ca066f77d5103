import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { choose, notify } from "./dialogs.js";
import { Terminal } from "./terminal.js";
import { TestScreen } from "./testing.js";
import { TextField } from "./text-field.js";

function showing(screen, view) {
  return screen.terminal.show(() => ({ draw() {}, ...view }));
}

function recordInput(screen) {
  const seen = [];
  void showing(screen, {
    key: ({ name }) => seen.push(name),
    mouse: ({ action, button, x, y }) => seen.push(`${action} ${button} ${x},${y}`),
  });
  return seen;
}

test("only the cells that changed are written", async () => {
  const screen = new TestScreen();
  let score = 10;
  void showing(screen, { draw: (canvas) => canvas.text(3, 2, `Score ${score}`), key: () => score++ });
  await screen.waitFor("Score 10");
  screen.written = "";
  expect(await screen.press("x")).toContain("Score 11");
  expect(screen.written).not.toContain("Score");
  expect(screen.written.length).toBeLessThan(80);
});

test.each([
  ["true", 0xff0000],
  ["256", 196],
  ["none", -1],
])("red shows at colour depth %s", async (colors, shown) => {
  const screen = new TestScreen({ colors });
  void showing(screen, { draw: (canvas) => canvas.text(0, 0, "red", { fg: 0xff0000 }) });
  await screen.text();
  expect(screen.cell(0, 0).fg).toBe(shown);
});

test("escape sequences, direction overrides and emoji cannot disturb a row", async () => {
  const screen = new TestScreen();
  void showing(screen, { draw: (canvas) => canvas.text(0, 0, "\x1b[2J{bold}\u202e李雷😀é|") });
  expect((await screen.text()).split("\n")[0]).toBe("[2J{bold}李雷*é|");
  expect(screen.cell(15, 0).char).toBe("|");
});

test("drawing over half of a wide character removes the other half", async () => {
  const screen = new TestScreen();
  let covered = false;
  const draw = (canvas) => {
    canvas.text(0, 0, "李雷|");
    if (covered) canvas.text(1, 0, "ab");
  };
  void showing(screen, { draw, key: () => (covered = true) });
  expect((await screen.press("x")).split("\n")[0]).toBe(" ab |");
});

test("keys and mouse reports in one chunk, or cut in two, all arrive in order", async () => {
  const screen = new TestScreen();
  const seen = recordInput(screen);
  screen.input.write("a\x1b[<35;250;2M\x1b[A\x1b[<2;1");
  screen.input.write(";1M \r😀\x1b[Z\x7f");
  await screen.press("escape");
  expect(seen).toEqual([
    "a",
    "move none 249,1",
    "up",
    "down right 0,0",
    "space",
    "enter",
    "😀",
    "shift-tab",
    "backspace",
    "escape",
  ]);
});

test.each([
  ["Alt and a key", ["\x1bb\x1bQ\x1b\x7f\x1b\r"], ["alt-b", "alt-Q", "alt-backspace", "alt-enter"]],
  ["Alt and a key in two parts", ["\x1b", "\xc3\xa9"], ["alt-é"]],
  ["Alt and an arrow", ["\x1b\x1b", "[A\x1b\x1bOB"], ["up", "down"]],
  ["Escape while the mouse moves", ["\x1b\x1b[<35;2;2M"], ["escape", "move none 1,1"]],
  ["a character in two parts", ["\xe6\x9d", "\x8e"], ["李"]],
  ["an old mouse report", ["\x1b[M q!\x1b[M#q!a"], ["down left 80,0", "up none 80,0", "a"]],
  ["an old report in parts, past column 95", ["\x1b[M", "C\xc3", "\xa9b"], ["move none 162,136", "b"]],
  ["an old report past column 223", ["\x1b[MC\x00qb"], ["b"]],
  ["sideways scrolling", ["\x1b[<66;1;1M\x1b[Mc!!"], ["wheel-left none 0,0", "wheel-right none 0,0"]],
  ["a mouse's back button, and a terminal's answer", ["\x1b[<128;1;1M\x1b[?1;2c"], []],
])("%s is read as such", async (_, chunks, expected) => {
  const screen = new TestScreen();
  const seen = recordInput(screen);
  await screen.text();
  for (const chunk of chunks) screen.input.write(Buffer.from(chunk, "latin1"));
  await screen.text();
  expect(seen).toEqual(expected);
});

test("a paused terminal is the shell's, and comes back whole and listening", async () => {
  const screen = new TestScreen();
  let keys = 0;
  void showing(screen, { draw: (canvas) => canvas.text(0, 0, `${keys} keys`), key: () => keys++ });
  await screen.press("x");
  screen.terminal.pause();
  expect([(await screen.text()).trim(), screen.emulator.modes.mouseTrackingMode]).toEqual(["", "none"]);
  screen.terminal.resume();
  expect(await screen.text()).toContain("1 keys");
  expect(await screen.press("up")).toContain("2 keys");
});

test("after a minute's pause, a view moves on by one frame", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const output = new PassThrough().resume();
  const terminal = new Terminal({ input: new PassThrough(), output, colors: "none", interrupt() {} });
  const frame = vi.fn();
  void showing({ terminal }, { frame });
  terminal.pause();
  vi.advanceTimersByTime(60_000);
  terminal.resume();
  vi.advanceTimersByTime(40);
  terminal.close();
  expect(frame.mock.calls.map(([ms]) => Math.floor(ms))).toEqual([33]);
});

test("Ctrl-C interrupts whatever view is showing", async () => {
  const screen = new TestScreen();
  const seen = recordInput(screen);
  await screen.press("\x03");
  expect([screen.interrupted, seen]).toEqual([true, []]);
});

test("a view follows a resize, and a tiny window asks for more room", async () => {
  const screen = new TestScreen();
  void showing(screen, { draw: (canvas) => canvas.text(0, 0, `${canvas.width} by ${canvas.height}`) });
  expect(await screen.resize(120, 40)).toContain("120 by 40");
  expect(await screen.resize(30, 8)).toContain("Enlarge the window");
});

test("an exception in a view rejects its promise and closes it", async () => {
  const screen = new TestScreen();
  let closed = 0;
  const draw = () => {
    throw new Error("broken view");
  };
  await expect(showing(screen, { draw, close: () => closed++ })).rejects.toThrow("broken view");
  expect(closed).toBe(1);
});

test("closing gives back the normal screen, the cursor, wrapping and the mouse", async () => {
  const screen = new TestScreen();
  void showing(screen, { draw: (canvas) => canvas.text(0, 0, "playing") });
  await screen.waitFor("playing");
  const state = ({ buffer, modes }) => [buffer.active.type, modes.mouseTrackingMode, modes.wraparoundMode];
  expect(state(screen.emulator)).toEqual(["alternate", "any", false]);
  screen.terminal.close();
  expect(await screen.text()).not.toContain("playing");
  expect(state(screen.emulator)).toEqual(["normal", "none", true]);
  expect(screen.written).toContain("\x1b[?25h");
});

test("a long list scrolls to its selection, and Escape backs out", async () => {
  const screen = new TestScreen();
  const choices = Array.from({ length: 40 }, (_, value) => ({ label: `track ${value}`, value }));
  const last = choose(screen.terminal, "Pick", choices);
  expect(await screen.press("up")).toMatch(/▸\s+track 39/);
  await screen.press("enter");
  const none = choose(screen.terminal, "Pick", choices);
  await screen.press("escape");
  expect([await last, await none]).toEqual([39, null]);
});

test("a long message is wrapped, not cut", async () => {
  const screen = new TestScreen();
  void notify(screen.terminal, "Sorry", `${"word ".repeat(40)}${"x".repeat(90)} end`);
  const text = await screen.text();
  expect([text.match(/word/g).length, text.match(/x/g).length]).toEqual([40, 90]);
});

test("a text field edits at its cursor and scrolls to keep it in sight", async () => {
  const screen = new TestScreen();
  const field = new TextField("Jos");
  void showing(screen, { draw: (canvas) => field.draw(canvas, 0, 0, 8), key: (key) => field.key(key) });
  await screen.press("éx", "backspace", "left", "left", "-", "right", "right");
  expect(field.value).toBe("Jo-sé");
  expect((await screen.press("0123456789")).split("\n")[0]).toBe("3456789");
});
