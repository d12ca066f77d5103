import { type BirpcReturn, createBirpc } from "birpc";
import * as v from "valibot";
import { RopeError, type RopeErrorCode } from "../../common/error.js";
import { lost, toFailureReport } from "../common/failure.js";
import type { LineSocket } from "./line-socket.js";
import { SILENT, Watchdog } from "./watchdog.js";

/** The line that only says that its sender is alive. Every other is a frame. */
const HEARTBEAT = "";

const textSchema = v.pipe(v.string(), v.maxLength(64));

/** An error from a peer. Its words may reach a terminal, and its code may be one of a later release. */
export const failureSchema = v.pipe(
  v.object({ code: v.custom<RopeErrorCode>((code) => v.is(textSchema, code)), message: v.string() }),
  v.transform(({ code, message }) => new RopeError(code, message.replace(/[\p{Cc}\p{Cf}]/gu, " "))),
);

/** birpc's request (without an id, it wants no reply) and reply. */
const requestSchema = v.object({
  t: v.literal("q"),
  i: v.optional(textSchema),
  m: textSchema,
  a: v.array(v.unknown()),
});
const replySchema = v.object({
  t: v.literal("s"),
  i: textSchema,
  r: v.optional(v.unknown()),
  e: v.optional(failureSchema),
});

/** `variant` would word an issue for each reply, for not being a request. */
const frameSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.lazy((frame) => (frame instanceof Object && "m" in frame ? requestSchema : replySchema)),
);

/** Answers one kind of request. Each request has one argument. */
export type Method = (argument: unknown) => unknown;

/** A method that sees only arguments which fit its schema. */
export function method<Argument>(
  schema: v.GenericSchema<unknown, Argument>,
  answer: (argument: Argument) => unknown,
): Method {
  return (argument: unknown): unknown => {
    const parsed = v.safeParse(schema, argument);
    if (!parsed.success) throw new RopeError("bad-request", `bad request: ${parsed.issues[0].message}`);
    return answer(parsed.output);
  };
}

/** What one end of a link does for the other. */
export interface Service {
  readonly methods?: Readonly<Record<string, Method>>;
  /** The peer hung up, broke the protocol or fell silent. A last `notify` from here is still sent. */
  readonly onLost?: (error: RopeError, silent: boolean) => void;
}

/** Calls in both directions over one socket, with heartbeats. A call may wait for as long as the peer is alive. */
export class Link {
  private readonly rpc: BirpcReturn<Record<string, Method>, object, false>;
  private readonly watchdog: Watchdog;
  private ending: RopeError | null = null;

  constructor(
    private readonly socket: LineSocket,
    readonly peer: string,
    private readonly service: Service,
  ) {
    this.rpc = createBirpc<Record<string, Method>, object, false>(
      {},
      {
        proxify: false,
        timeout: -1,
        resolver: (name: string) => (argument: unknown) => this.answer(name, argument),
        post: (frame: unknown) => socket.send(JSON.stringify(frame)),
        on: (deliver: (frame: unknown) => void): void => {
          socket.reader = { onLine: (line) => this.receive(line, deliver), onEnd: (why) => this.lose(why) };
        },
      },
    );
    this.watchdog = new Watchdog(
      () => socket.send(HEARTBEAT),
      () => this.lose(SILENT),
    );
  }

  /** Calls the peer, and checks the reply. */
  async call<Reply>(name: string, argument: unknown, schema: v.GenericSchema<unknown, Reply>): Promise<Reply> {
    if (this.ending) throw this.ending;
    const reply = v.safeParse(schema, await this.rpc.$call(name, argument));
    if (reply.success) return reply.output;
    throw lost(this.peer, `its reply to ${name} makes no sense (${reply.issues[0].message})`);
  }

  /** Calls the peer, and wants no reply. A peer that has gone is not told. */
  notify(name: string, argument: unknown): void {
    this.rpc.$callEvent(name, argument).catch(() => {});
  }

  /** Hangs up once all that was sent has left. `onLost` is not called. */
  close(): Promise<void> {
    this.ending ??= lost(this.peer, "the connection to it was closed");
    this.hangUp(this.ending);
    return this.socket.closed;
  }

  private receive(line: string, deliver: (frame: unknown) => void): void {
    if (this.ending) return;
    this.watchdog.feed();
    if (line === HEARTBEAT) return;
    const frame = v.safeParse(frameSchema, line);
    if (frame.success) deliver(frame.output);
    else this.lose("it sent a frame that is neither a request nor a reply");
  }

  private async answer(name: string, argument: unknown): Promise<unknown> {
    const { methods = {} } = this.service;
    try {
      if (Object.hasOwn(methods, name)) return await methods[name](argument);
      throw new RopeError("bad-request", `there is no method ${JSON.stringify(name)}`);
    } catch (error) {
      throw toFailureReport(`the answer to ${name}`, error);
    }
  }

  private lose(why: string): void {
    if (this.ending) return;
    const error = lost(this.peer, why);
    this.ending = error;
    // birpc hands a message on a few microtasks late, and a peer's last words must come before its loss.
    setImmediate(() => {
      this.service.onLost?.(error, why === SILENT);
      this.hangUp(error);
    });
  }

  private hangUp(error: RopeError): void {
    if (this.rpc.$closed) return;
    this.watchdog.stop();
    this.rpc.$close(error);
    this.socket.close();
  }
}
