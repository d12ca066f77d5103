import { createHash } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import * as v from "valibot";
import { expect, onTestFinished, test, vi } from "vitest";
import { formatAddress, parseAddress } from "../common/address.js";
import { method } from "./link.js";
import { dial, listen } from "./transport.js";
import { SILENCE_MS, Watchdog } from "./watchdog.js";

const token = "ropé";
const credential = createHash("sha256").update(token).digest("hex");
const greeting = (protocol = "arcade-rope.2") => `${JSON.stringify({ protocol, from: "bob", credential })}\n`;

async function doubler() {
  const serve = () => ({
    methods: { double: method(v.number(), (number) => 2 * number), never: () => new Promise(() => {}) },
  });
  const listener = await listen({ host: "127.0.0.1", port: 0 }, { token, callers: ["ada", "bob"], serve });
  onTestFinished(() => listener.close());
  const as = (from, more = {}) => dial(listener.address, { from, to: "doubler", token, ...more });
  const raw = (text) => {
    const socket = connect(listener.address).setEncoding("utf8");
    socket.write(text);
    return socket;
  };
  return { listener, as, raw };
}

test("a bad request gets an error reply, and the link goes on", async () => {
  const link = await (await doubler()).as("ada");
  await expect(link.call("double", "two", v.number())).rejects.toMatchObject({ code: "bad-request" });
  await expect(link.call("constructor", 2, v.number())).rejects.toThrow('there is no method "constructor"');
  await expect(link.call("double", 2, v.string())).rejects.toThrow("its reply to double makes no sense");
  expect(await link.call("double", 2, v.number())).toBe(4);
});

test.each([
  ["is no JSON", "{\n"],
  ["is neither a request nor a reply", "null\n"],
  ["never ends", "1".repeat(65 * 1024)],
])("a frame that %s ends only its own link", async (_name, frame) => {
  const { as, raw } = await doubler();
  const link = await as("ada");
  expect((await raw(greeting() + frame).toArray()).join("").trim()).toBe("welcome");
  expect(await link.call("double", 3, v.number())).toBe(6);
});

test("a wrong token, an unknown role and a second claim are refused with the reason", async () => {
  const { as } = await doubler();
  const first = await as("ada");
  await expect(as("bob", { token: "" })).rejects.toThrow("the tokens differ");
  await expect(as("eve")).rejects.toThrow("does not serve that role");
  await expect(as("ada")).rejects.toThrow("already taken");
  expect(await first.call("double", 1, v.number())).toBe(2);
});

test("a web page and another version of the protocol are refused", async () => {
  const { raw } = await doubler();
  for (const text of ["GET /bob HTTP/1.1\r\nOrigin: http://localhost\r\n\r\n", greeting("arcade-rope.3")]) {
    expect((await raw(text).toArray()).join("")).toMatch(/^HTTP\/1.1 426/);
  }
});

test("a frame may arrive in pieces", async () => {
  const socket = (await doubler()).raw(`${greeting()}\n{"t":"q","i":"1",`);
  await once(socket, "data");
  socket.write('"m":"double","a":[4]}\n');
  expect(JSON.parse((await once(socket, "data"))[0])).toEqual({ t: "s", i: "1", r: 8 });
});

test("listening beyond loopback needs a token", async () => {
  const door = { token: "", callers: [], serve: () => ({}) };
  await expect(listen({ host: "0.0.0.0", port: 0 }, door)).rejects.toThrow("needs a shared token");
});

test("a port in use is named", async () => {
  const { address } = (await doubler()).listener;
  const door = { token, callers: [], serve: () => ({}) };
  await expect(listen(address, door)).rejects.toThrow(`cannot listen on ${formatAddress(address)}`);
});

test("a waiting call fails with the peer's name when the peer goes", async () => {
  const { as, listener } = await doubler();
  const failure = expect((await as("ada")).call("never", null, v.unknown())).rejects.toThrow("doubler was lost");
  await listener.close();
  await failure;
});

test("a watchdog barks once, and only after a whole silence", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const bark = vi.fn();
  const watchdog = new Watchdog(() => {}, bark);
  for (let round = 0; round < 50; round++) {
    vi.advanceTimersByTime(SILENCE_MS);
    watchdog.feed();
  }
  expect(bark).not.toHaveBeenCalled();
  vi.advanceTimersByTime(SILENCE_MS + 1000);
  expect(bark).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(10 * SILENCE_MS);
  expect(bark).toHaveBeenCalledOnce();
});

test("addresses are read and written back, and a bad one is explained", () => {
  for (const text of ["127.0.0.2:7000", "[::1]:0", "lab-3:65535"]) expect(formatAddress(parseAddress(text))).toBe(text);
  expect(() => parseAddress("7000")).toThrow("write HOST:PORT");
  expect(() => parseAddress("lab:70000")).toThrow("from 0 to 65535");
  expect(() => parseAddress("a/b:1")).toThrow("neither a host's name nor an IP address");
});
