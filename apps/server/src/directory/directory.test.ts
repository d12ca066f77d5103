import { once } from "node:events";
import { createServer } from "node:tls";
import { createClient } from "@redis/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { posixTest } from "../../../../tools/config/posix-test.js";
import { kill } from "../testing/child.js";
import { NO_REDIS, startRedis } from "../testing/redis.js";
import { type Listing, MemoryDirectory } from "./directory.js";
import { RedisDirectory, type RedisListener } from "./redis-directory.js";

const LEASE = { leaseSeconds: 60, renewSeconds: 0.05 };
const PATIENT = { timeout: 60_000, interval: 20 };

function listing(code: string, changes = {}): Listing {
  const common = { code, host: "李雷", private: false, seats: 2, players: 1, watchers: 0 };
  return { url: "https://a.example", room: { game: "rope", coaches: ["human", "human"], ...common, ...changes } };
}

async function open(url: string, lease = LEASE, listener?: RedisListener) {
  const directory = await RedisDirectory.open(url, lease, listener);
  onTestFinished(() => directory.close());
  return directory;
}

async function rawClient(url: string) {
  const client = await createClient({ url }).connect();
  onTestFinished(() => client.destroy());
  return client;
}

for (const [name, skip, make] of [
  ["in memory", false, async () => new MemoryDirectory()],
  ["in Redis", NO_REDIS, async () => open((await startRedis()).url)],
] as const) {
  describe.skipIf(skip)(`a directory ${name}`, () => {
    test("starts empty", async () => {
      const directory = await make();
      expect(await directory.list()).toEqual([]);
      expect(await directory.find("a")).toBeUndefined();
    });

    test("lists and finds what was published, private rooms included", async () => {
      const directory = await make();
      const rooms = [listing("a"), listing("b", { private: true })];
      for (const room of rooms) await directory.publish(room);
      expect(await directory.list()).toEqual(rooms);
      expect(await directory.find("b")).toEqual(rooms[1]);
      expect(await directory.find("*")).toBeUndefined();
    });

    test("applies updates and withdrawals in the order of the calls, awaited or not", async () => {
      const directory = await make();
      await Promise.all([
        directory.publish(listing("a")),
        directory.publish(listing("b")),
        directory.publish(listing("a", { players: 2 })),
        directory.withdraw("b"),
        directory.withdraw("unknown"),
      ]);
      expect(await directory.list()).toEqual([listing("a", { players: 2 })]);
      expect(await directory.find("b")).toBeUndefined();
    });

    test("knows no rooms once it is closed, and may be closed twice", async () => {
      const directory = await make();
      await directory.publish(listing("a"));
      await directory.close();
      await directory.close();
      expect(await directory.list()).toEqual([]);
    });
  });
}

describe.skipIf(NO_REDIS)("directories that share a Redis", () => {
  test("see each other's rooms, and withdraw only their own", async () => {
    const { url } = await startRedis();
    const [first, second] = [await open(url), await open(url)];
    await first.publish(listing("a"));
    await second.publish(listing("b"));
    await second.withdraw("a");
    expect(await second.list()).toEqual([listing("a"), listing("b")]);
    await first.close();
    expect(await second.list()).toEqual([listing("b")]);
  });

  test("finish a withdrawal that is under way when they close", async () => {
    const { url } = await startRedis();
    const directory = await open(url);
    await directory.publish(listing("a"));
    void directory.withdraw("a");
    await directory.close();
    expect(await (await rawClient(url)).dbSize()).toBe(0);
  });

  test("hold a room under a lease that they renew", async () => {
    const { url } = await startRedis();
    const raw = await rawClient(url);
    await (await open(url)).publish(listing("a"));
    const left = await raw.pTTL("arcade:1:room:a");
    expect(left).toBeGreaterThan(0);
    expect(left).toBeLessThanOrEqual(60_000);
    await raw.pExpire("arcade:1:room:a", 30_000);
    await expect.poll(() => raw.pTTL("arcade:1:room:a"), PATIENT).toBeGreaterThan(30_000);
  });

  test("leave nothing of a room whose lease ran out", async () => {
    const { url } = await startRedis();
    await (await open(url, { leaseSeconds: 0.05, renewSeconds: 1000 })).publish(listing("a"));
    const other = await open(url);
    await expect.poll(() => other.list(), PATIENT).toEqual([]);
    expect(await (await rawClient(url)).dbSize()).toBe(0);
  });

  test("pass over entries that are no listings, and clean the text of those that are", async () => {
    const { url } = await startRedis();
    const raw = await rawClient(url);
    const entries = {
      cut: '{"room":',
      nothing: "null",
      negative: JSON.stringify(listing("negative", { players: -1 })),
      misfiled: JSON.stringify(listing("other")),
      script: JSON.stringify({ ...listing("script"), url: "javascript:alert(1)" }),
      good: JSON.stringify(listing("good", { host: "A\u202eda" })),
    };
    for (const [code, entry] of Object.entries(entries)) await raw.set(`arcade:1:room:${code}`, entry);
    await raw.lPush("arcade:1:room:list", "x");
    await raw.sAdd("arcade:1:rooms", [...Object.keys(entries), "list"]);
    const directory = await open(url);
    for (const code of ["cut", "misfiled", "list"]) expect(await directory.find(code)).toBeUndefined();
    expect(await directory.list()).toEqual([listing("good", { host: "Ada" })]);
  });

  test("catch up with what changed while Redis was dead, and report each change once", async () => {
    const redis = await startRedis();
    const changes: boolean[] = [];
    const directory = await open(redis.url, LEASE, ({ up }) => changes.push(up));
    await directory.publish(listing("a"));
    await kill(redis.process);
    await directory.withdraw("a");
    await directory.publish(listing("b"));
    expect(await directory.list()).toEqual([]);
    await startRedis({ port: redis.port });
    await expect.poll(() => changes, PATIENT).toEqual([false, true]);
    expect(await directory.list()).toEqual([listing("b")]);
  });

  posixTest("stop waiting for a frozen Redis, and use it again when it thaws", async () => {
    const redis = await startRedis();
    const directory = await open(redis.url);
    await directory.publish(listing("a"));
    redis.process.kill("SIGSTOP");
    expect(await directory.list()).toEqual([]);
    redis.process.kill("SIGCONT");
    await expect.poll(() => directory.list(), PATIENT).toEqual([listing("a")]);
  });

  test("refuse to start with a Redis that takes no writes", async () => {
    const { url, port } = await startRedis();
    const raw = await rawClient(url);
    await raw.aclSetUser("reader", ["on", ">secret", "~*", "+@read", "+@connection"]);
    await expect(open(`redis://reader:secret@127.0.0.1:${port}`)).rejects.toThrow(/cannot use Redis .*NOPERM/);
    await raw.replicaOf("127.0.0.1", (await startRedis()).port);
    await expect(open(url)).rejects.toThrow(/cannot use Redis .*READONLY/);
  });

  test("stay connected, with no rooms, to a Redis that drops silent clients", async () => {
    const { url } = await startRedis();
    const changes: unknown[] = [];
    const directory = await open(url, { leaseSeconds: 600, renewSeconds: 300 }, (change) => changes.push(change));
    for (const count of [1, 2]) {
      const silent = await createClient({ url, socket: { reconnectStrategy: false } }).connect();
      await silent.configSet("timeout", "1");
      await once(silent, "error");
      expect(changes, `after ${count} silent clients were dropped`).toEqual([]);
    }
    await directory.publish(listing("a"));
    expect(await directory.list()).toEqual([listing("a")]);
  });

  test("refuse to start with a wrong password or no Redis, and never show the password", async () => {
    const { port, url, process } = await startRedis({ password: "right" });
    await open(`redis://:right@127.0.0.1:${port}/2`);
    await expect(open(url)).rejects.toThrow(/NOAUTH/);
    const wrong = open(`redis://:mistyped@127.0.0.1:${port}`);
    await expect(wrong).rejects.toThrow(`cannot use Redis at 127.0.0.1:${port}: WRONGPASS`);
    await expect(wrong).rejects.not.toThrow("mistyped");
    await kill(process);
    await expect(open(url)).rejects.toThrow(/ECONNREFUSED/);
  });
});

test.each([
  ["localhost", ["localhost"]],
  ["127.0.0.1", []],
])("a TLS handshake with a Redis at %s names %j", async (host, expected) => {
  const names: string[] = [];
  const front = createServer({
    SNICallback(name, done) {
      names.push(name);
      done(new Error("no certificate"));
    },
  });
  onTestFinished(() => void front.close());
  await once(front.listen(0, host), "listening");
  await expect(open(`rediss://${host}:${front.address().port}`)).rejects.toThrow("cannot use Redis");
  expect(names).toEqual(expected);
});

test.each(["", "nowhere:1", "redis://", "redis://a.invalid/two", "redis://:100%@a.invalid"])(
  "the Redis URL %j is refused with the right form",
  (url) => expect(open(url)).rejects.toThrow("must look like redis://"),
);
