import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveRooms, Visitor } from "../../../online/testing/visitor.js";

vi.setConfig({ testTimeout: 30_000 });

test("two people coach against a clock, and a watcher sees their picks pull", async () => {
  const { url } = await serveRooms({ ropePace: 100 });
  const ada = await new Visitor(url, "Ada").enter((client) =>
    client.create({ game: "rope", coaches: ["human", "human"], private: true }),
  );
  expect(await ada.sees("Team 2  Free seat")).toContain(`${url}/r/${ada.code}`);
  const bob = await new Visitor(url, "Bob").enter((client) => client.join(ada.code));
  await ada.sees(/Coach 1, pick three.* (20|1\d) s left/);
  const [, seconds] = /(\d+) s left/.exec(await bob.sees("Coach 2, pick three"));
  await bob.sees((screen) => Number(/(\d+) s left/.exec(screen)?.[1]) < Number(seconds));

  const eve = await new Visitor(url, "Eve").enter((client) => client.join(ada.code, { watch: true }));
  expect(await eve.sees(/Ada · picking, \d+ s.*Bob · picking, \d+ s/)).not.toContain("pick three");
  await ada.press("1", "2", "3", "enter");
  await ada.sees("Sent: 1, 2, 3 pull next.");
  await eve.sees(/Ada {2}TEAM 1.*Bob · picking/);
  await bob.press("3", "4", "5", "enter");
  await eve.press("+", "+");
  await eve.sees("Team 1 sends 1 2 3, team 2 sends 3 4 5");
});

test("a coach who lets the clock run out is told so, and is asked again at the next trial", async () => {
  const { url } = await serveRooms({ ropePace: 100, pickSeconds: 0.3 });
  const ada = await new Visitor(url, "Ada").enter((client) =>
    client.create({ game: "rope", coaches: ["human", "strongest"] }),
  );
  await ada.sees((screen) => screen.includes("Time ran out") && screen.includes("pick three"));
});

test("a watcher sees the result and saves the log that the server has", async () => {
  const [folder, home] = [mkdtempSync(join(tmpdir(), "arcade-")), process.cwd()];
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });
  const { url } = await serveRooms({ ropePace: 10_000, resultSeconds: 60 });
  const eve = await new Visitor(url, "Eve").enter((client) =>
    client.create({ game: "rope", coaches: ["strongest", "strongest"] }),
  );
  await eve.sees(() => eve.client.state.ropeStatus?.phase === "over");
  await eve.press("s");
  await eve.sees(/l saves the log. Next match in \d+ s/);
  await eve.press("l");
  await eve.sees(`The log of match 1 is in rope-${eve.code}-1.log`);
  const served = await fetch(`${url}/r/${eve.code}/log`);
  expect(readFileSync(`rope-${eve.code}-1.log`, "utf8")).toBe(await served.text());
});

test("a coach is told which team is theirs, who took over a seat that was left, and that q leaves", async () => {
  const { url } = await serveRooms({ ropePace: 100 });
  const ada = await new Visitor(url, "Player").enter((client) =>
    client.create({ game: "rope", coaches: ["human", "human"] }),
  );
  await ada.sees("Team 1  Player · you");
  const bob = await new Visitor(url, "Player").enter((client) => client.join(ada.code));
  expect(await bob.sees("pick three")).toMatch(
    /TEAM 2 {2}Player \(2\) · you.*Pull the mark right.*t chat {2}l save log.*q leave/s,
  );
  await bob.press("q");
  await ada.sees(/you {2}TEAM 1.*TEAM 2 {2}Computer · seat free/);
});

test("the result stays until the coach presses Enter", async () => {
  const { url } = await serveRooms({ ropePace: 10_000, pickSeconds: 0.001, resultSeconds: 0.001 });
  const ada = await new Visitor(url, "Ada").enter((client) => client.create({ game: "rope" }));
  await ada.sees(() => ada.client.state.ropeStatus?.phase === "over");
  await ada.press("s");
  await ada.sees(/The next match waits for you.*Enter next match/s);
  await ada.press("enter");
  await ada.sees(() => ada.client.state.ropeStatus.finished.length === 2);
});
