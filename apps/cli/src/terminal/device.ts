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
  program.on("keypress", (_: unknown, description: Parameters<typeof namedKey>[0]) => {
    const key = namedKey(description);
    if (key) listener.key(key);
  });
  const splitter = new InputSplitter((sequence) => {
    const key = typedKey(sequence);
    if (key) listener.key(key);
    else keys.emit("data", Buffer.from(sequence));
  }, listener.mouse);
  const read = (chunk: Buffer): void => splitter.write(chunk);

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
