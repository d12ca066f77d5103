import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { testServer } from "../testing/index.js";

test("the site's files are under a room's link too, which may be mistyped, and the server's own routes come first", async () => {
  const site = mkdtempSync(join(tmpdir(), "arcade-site-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  mkdirSync(join(site, "assets"));
  for (const file of ["index.html", "healthz", "NOTES.txt", "assets/a-b.js", ".hidden"])
    writeFileSync(join(site, file), file);
  const { url } = await testServer({ site });
  const read = async (path) => (await fetch(url + path)).text();
  for (const path of ["/", "/r/abc/", "/R/ABC).", "/r/abc%E2%80%9D"]) expect(await read(path)).toBe("index.html");
  for (const base of ["/", "/r/", "/r/abc/"]) {
    for (const file of ["NOTES.txt", "assets/a-b.js"]) expect(await read(base + file)).toBe(file);
  }
  expect(await read("/healthz")).toBe("ok\n");
  for (const path of ["/.hidden", "/assets"]) expect((await fetch(url + path)).status).toBe(404);
});

test("a finished match's log is served under its own name while the next is played", async () => {
  const server = await testServer({ settings: { ropePace: 10_000, pickSeconds: 600 } });
  const client = server.client();
  client.on("rope-pick", () => client.state.ropeStatus.finished.length === 0 && client.pick([1, 2, 3]));
  const { code } = (await client.create({ game: "rope" })).room;
  while (!client.state.ropeStatus?.finished.length) await client.next("rope-pick");
  const [first, latest, none] = await Promise.all(
    ["/1", "", "/2"].map((end) => fetch(`${server.url}/r/${code}/log${end}`)),
  );
  expect(first.headers.get("content-disposition")).toContain(`rope-${code}-1.log`);
  const log = await first.text();
  expect(log).toBe(await client.loadLog(1));
  expect((await latest.text()).length).toBeLessThan(log.length / 10);
  expect(none.status).toBe(404);
});
