import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@arcade/protocol";
import { build } from "tsup";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { program } from "../../../tools/config/tsup-base.js";
import { startServer } from "./index.js";
import { kill, startChild } from "./testing/child.js";
import { freePort } from "./testing/free-port.js";
import { NO_REDIS, startRedis } from "./testing/redis.js";

const SETTINGS = { leaseSeconds: 1.5, renewSeconds: 0.1, listSeconds: 0.05 };
const PATIENT = { timeout: 60_000, interval: 20 };

function clientOf(url: string): Client {
  const client = new Client({ url, name: "Ada", WebSocket });
  onTestFinished(() => client.close());
  return client;
}

async function playOn(url: string, options = {}) {
  const client = clientOf(url);
  const { room } = await client.create({ game: "agar", seats: 3, ...options });
  return { client, code: room.code };
}

/** Resolves once the client's match has gone on by a few ticks. */
async function goesOn(client: Client): Promise<void> {
  const tick = () => client.state?.view?.tick ?? 0;
  const from = tick();
  await expect.poll(tick, PATIENT).toBeGreaterThan(from + 5);
}

async function lists(url: string, ...codes: string[]): Promise<void> {
  const client = clientOf(url);
  let rooms = await client.list();
  client.on("rooms", (latest) => (rooms = latest));
  await expect.poll(() => rooms.map(({ code }) => code).sort(), PATIENT).toEqual(codes.sort());
}

test("a server with Redis but no public URL does not start", async () => {
  await expect(startServer({ redis: "redis://a.invalid" })).rejects.toThrow(/public.url/i);
});

describe.skipIf(NO_REDIS)("servers that share a Redis", () => {
  let entry: string;

  // Bundled as the command is, and run far from any node_modules: Redis's client has to be inside.
  beforeAll(async () => {
    const outDir = await mkdtemp(join(tmpdir(), "arcade-server-"));
    const source = fileURLToPath(new URL("testing/server-process.ts", import.meta.url));
    await build({ ...program, entry: { server: source }, outDir, noExternal: [/./], config: false, silent: true });
    await writeFile(join(outDir, "package.json"), '{ "type": "module" }');
    entry = join(outDir, "server.js");
    return () => rm(outDir, { recursive: true });
  });

  async function serve(redis: string) {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const options = JSON.stringify({ port, redis, publicUrl: url, settings: SETTINGS });
    return { url, process: await startChild(process.execPath, [entry, options], /serving/) };
  }

  async function cluster() {
    const redis = await startRedis();
    return { redis, first: await serve(redis.url), second: await serve(redis.url) };
  }

  test("list each other's public rooms, and send a joiner to the owner of any room", async () => {
    const { first, second } = await cluster();
    const hidden = await playOn(first.url, { private: true });
    const open = await playOn(first.url);
    await lists(second.url, open.code);
    expect(await clientOf(second.url).peek(hidden.code)).toMatchObject({ code: hidden.code, private: true });
    for (const enter of [(c) => c.join(hidden.code), (c) => c.join(open.code), (c) => c.quick("agar")]) {
      const guest = clientOf(second.url);
      expect((await enter(guest)).role).toBe("player");
      expect(guest.server).toBe(first.url);
      await goesOn(guest);
    }
  });

  test("drop a killed server's rooms, tell its players, and play on", async () => {
    const { first, second } = await cluster();
    const [lost, kept] = [await playOn(first.url), await playOn(second.url)];
    await lists(second.url, lost.code, kept.code);
    await goesOn(lost.client);
    await kill(first.process);
    await expect.poll(() => lost.client.status.state, PATIENT).toBe("reconnecting");
    await lists(second.url, kept.code);
    await expect(clientOf(second.url).join(lost.code)).rejects.toMatchObject({ code: "no-such-room" });
    await goesOn(kept.client);
  });

  test("play on while Redis is dead, and list every room when it is back", async () => {
    const { redis, first, second } = await cluster();
    const [one, two] = [await playOn(first.url), await playOn(second.url)];
    await lists(first.url, one.code, two.code);
    const trouble: unknown[] = [];
    for (const { client } of [one, two]) client.on("left", (left) => trouble.push(left));

    await kill(redis.process);
    const madeMeanwhile = await playOn(first.url);
    await lists(first.url, one.code, madeMeanwhile.code);
    await clientOf(second.url).join(two.code);
    for (const { client } of [one, two, madeMeanwhile]) await goesOn(client);

    await startRedis({ port: redis.port });
    for (const { url } of [first, second]) await lists(url, one.code, two.code, madeMeanwhile.code);
    expect(trouble).toEqual([]);
  });
});
