import { PassThrough, type Readable, type Writable } from "node:stream";
import blessed from "blessed";
import { InputSplitter, namedKey, typedKey } from "./input.js";
import type { Key, Mouse } from "./view.js";

export interface Streams {
  input: Readable & { setRawMode?(raw: boolean): unknown };
  output: Writable & { columns: number; rows: number };
}

export interface DeviceListener {
  key(key: Key): void;
  mouse(mouse: Mouse): void;
  resize(): void;
}

/** Reports of every mouse move, in the form that has no limit on columns. */
const MOUSE_MODES = ["1000", "1003", "1006"];
const AUTO_WRAP = "7";
const ALTERNATE_SCREEN = "1049";

/** Takes over a terminal through blessed, whose traps are all kept here. Returns the function that gives it back. */
export function takeOver({ input, output }: Streams, listener: DeviceListener): () => void {
  const keys = new PassThrough();
  // blessed misreads newer terminfo files; without one it speaks xterm's sequences, as every terminal does today.
  // The published types have these options wrong (they take `output` for a Readable), hence the plain object.
  const options: object = { input: keys, output, terminal: "xterm-256color", tput: false };
  const program = blessed.program(options);
  // Its tmux support would send the modes past tmux, which then reports no mouse moves.
  program.tmux = false;
  let pressed = { sequence: "", alt: false };
  const press = (key: Key): void => listener.key(pressed.alt ? { name: `alt-${key.name}`, text: "" } : key);
  program.on("keypress", (_: unknown, description: Parameters<typeof namedKey>[0] & { sequence?: string }) => {
    // Of a sequence that it does not know, it reports each letter as a key.
    const key = description.sequence === pressed.sequence && namedKey(description);
    if (key) press(key);
  });
  const splitter = new InputSplitter((sequence, alt) => {
    pressed = { sequence, alt };
    const key = typedKey(sequence);
    if (key) press(key);
    else keys.emit("data", Buffer.from(sequence));
  }, listener.mouse);
  const read = (chunk: Buffer): void => splitter.write(chunk);

  // First, because a job in the background is stopped here until it is in front, and must not have drawn by then.
  input.setRawMode?.(true);
  input.on("data", read).resume();
  output.on("resize", listener.resize);
  program.decset(ALTERNATE_SCREEN);
  program.hideCursor();
  program.decrst(AUTO_WRAP);
  program.decset(...MOUSE_MODES);

  return () => {
    splitter.close();
    input.off("data", read).pause();
    output.off("resize", listener.resize);
    program.decrst(...MOUSE_MODES);
    program.decset(AUTO_WRAP);
    output.write("\x1b[0m");
    program.showCursor();
    program.decrst(ALTERNATE_SCREEN);
    program.destroy();
    input.setRawMode?.(false);
  };
}
