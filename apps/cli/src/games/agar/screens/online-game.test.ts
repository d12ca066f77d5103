import { expect, test, vi } from "vitest";
import { delayingProxy } from "../../../online/testing/delaying-proxy.js";
import { serveRooms, Visitor } from "../../../online/testing/visitor.js";

vi.setConfig({ testTimeout: 30_000 });

async function pair() {
  const { url } = await serveRooms();
  const ada = await new Visitor(url, "Ada").enter((client) => client.create({ game: "agar", seats: 2 }));
  const bob = await new Visitor(url, "Bob").enter((client) => client.join(ada.code));
  return { url, ada, bob };
}

test("two terminals in one match see each other, the link and the round-trip time", async () => {
  const { url, ada, bob } = await pair();
  expect(await ada.sees(/ \d Bob/)).toMatch(/▸ \d Ada/);
  expect(await bob.sees(/ \d Ada/)).toMatch(/▸ \d Bob/);
  expect(await ada.sees(/ping \d+ ms/)).toContain(`Room link: ${url}/r/${ada.code}`);
  await bob.press("q", "q");
  await bob.played;
  await ada.sees((screen) => !/ \d Bob/.test(screen));
});

test("keys steer, but not while they are typed into the chat", async () => {
  const { ada, bob } = await pair();
  await ada.sees("to steer");
  const act = vi.spyOn(ada.client, "act");
  await ada.press("t", "wasd e q");
  expect((await ada.sees("Say: wasd e q")).match(/Room link/g)).toHaveLength(1);
  await ada.press("enter");
  await bob.sees("Ada: wasd e q");
  expect(act).toHaveBeenCalled();
  for (const [action] of act.mock.calls) expect(action).toEqual({ dx: 0, dy: 0, split: false, throw: false });

  const start = ada.client.state.view.camera.x;
  const way = start < ada.client.state.view.boardSize / 2 ? 1 : -1;
  await ada.press(way > 0 ? "d" : "a");
  await ada.sees(() => way * (ada.client.state.view.camera.x - start) > 5);
});

test("a watcher follows each player in turn, or sees the whole board", async () => {
  const { url, ada } = await pair();
  const eve = await new Visitor(url, "Eve").enter((client) => client.join(ada.code, { watch: true }));
  await eve.sees(/ \d Bob/);
  const [, first] = /Watching (\w+)/.exec(await eve.sees(/Watching (Ada|Bob)/));
  await eve.press("right");
  await eve.sees(`Watching ${first === "Ada" ? "Bob" : "Ada"}`);
  await eve.press("left");
  await eve.sees(`Watching ${first}`);
  await eve.press("b");
  expect(await eve.sees("Watching the whole board")).toMatch(/[^\d] ?Ada/);
  await eve.press("f");
  await eve.sees(/Watching (Ada|Bob)/);
});

test("the result counts down to the next round, which then begins", async () => {
  const { url } = await serveRooms({ resultSeconds: 1 });
  const ada = await new Visitor(url, "Ada").enter((client) => client.create({ game: "agar", seconds: 1 }));
  expect(await ada.sees("Next round in 1 s")).toMatch(/wins|A draw/);
  await ada.sees("Space split");
});

test("the camera takes the terminal's shape, and follows a resize", async () => {
  const { ada } = await pair();
  const aspect = () => ada.client.state.view.camera.width / ada.client.state.view.camera.height;
  await ada.sees("to steer");
  await ada.resize(80, 70);
  await ada.sees(() => aspect() < 0.7);
  await ada.resize(120, 40);
  await ada.sees(() => aspect() > 1.4);
});

test("a slow line shows in the round-trip time, and keys still steer", async () => {
  const server = await serveRooms();
  const { url } = await delayingProxy(server.url, { delayMs: 150, jitterMs: 90 });
  const ada = await new Visitor(url, "Ada").enter((client) => client.create({ game: "agar", seats: 1 }));
  await ada.sees(/ping [3-9]\d\d ms/);
  const { camera, boardSize } = ada.client.state.view;
  await ada.press(camera.x < boardSize / 2 ? "right" : "left");
  await ada.sees(() => Math.abs(ada.client.state.view.camera.x - camera.x) > 20);
});

test.each([2, 8])("chat, read or typed, leaves the result of %i teams whole at 80 x 24", async (teams) => {
  const { url } = await serveRooms({ resultSeconds: 60 });
  const ada = await new Visitor(url, "Ada").enter((client) => client.create({ game: "agar", seconds: 1, teams }));
  const boxOf = (screen) => screen.match(/[╭│╰].*[╮│╯]/g).filter((row) => !row.includes("Next round"));
  const box = boxOf(await ada.sees("Next round in"));
  expect(box[0]).toContain("Time is up");
  ada.client.chat(`${"well played ".repeat(16)}indeed`);
  expect(boxOf(await ada.sees("indeed"))).toEqual(box);
  await ada.press("t", "gg");
  expect(boxOf(await ada.sees(/indeed.*Say: gg/s))).toEqual(box);
});
