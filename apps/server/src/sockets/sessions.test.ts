import { expect, test } from "vitest";
import { testServer } from "../testing/index.js";

const ROPE = { game: "rope", coaches: ["human", "human"] } as const;
const tokenOf = (client) => client.of("welcome")[0].token;

async function drop(server, client) {
  client.socket.terminate();
  await server.events.next("disconnected", ({ reason }) => reason === "closed with 1006");
}

test("a dropped player's seat is kept, and a token wins it back once", async () => {
  const server = await testServer();
  const [ada, bob, back, thief] = [
    await server.person(),
    await server.person(),
    await server.raw(),
    await server.raw(),
  ];
  const room = await ada.create({ game: "agar", seats: 1 });
  await drop(server, ada);
  expect((await bob.join(room)).role).toBe("watcher");

  const welcome = await back.hello("Another name", tokenOf(ada));
  expect(welcome).toMatchObject({ resumed: true, name: "Ada" });
  expect(welcome.token).not.toBe(tokenOf(ada));
  await back.next("view");
  expect(back.all.slice(1, 4)).toMatchObject([
    { role: "player", room: { code: room } },
    { type: "chat-history" },
    { type: "round" },
  ]);

  expect((await thief.hello("Eve", tokenOf(ada))).resumed).toBe(false);
  await drop(server, back);
  expect((await (await server.raw()).hello("Ada", welcome.token)).resumed).toBe(true);
});

test("after the grace time nothing is left of a dropped player", async () => {
  const server = await testServer({ settings: { graceSeconds: 0.05 } });
  const ada = await server.person("Zanzibar");
  const watcher = server.client("Bob");
  await watcher.join(await ada.create({ game: "agar", seats: 2 }), { watch: true });
  const shown = (wanted) =>
    new Promise((resolve) =>
      watcher.on("view", (view) => JSON.stringify(view).includes("Zanzibar") === wanted && resolve(view)),
    );
  await shown(true);
  await drop(server, ada);
  await shown(false);
  expect(watcher.state.room).toMatchObject({ players: 0, watchers: 1 });
  expect(await server.metric("arcade_people")).toBe(1);
  expect((await (await server.raw()).hello("Zanzibar", tokenOf(ada))).resumed).toBe(false);
});

test("coming back stops the grace clock", async () => {
  const server = await testServer({ settings: { graceSeconds: 0.5 } });
  const [ada, bob, back] = [await server.person(), await server.person("Bob"), await server.raw()];
  await bob.join(await ada.create(ROPE), true);
  await drop(server, ada);
  await back.hello("Ada", tokenOf(ada));
  await drop(server, bob);
  expect((await server.events.next("left")).name).toBe("Bob");
});

test("a normal close gives the seat up at once, and a page that goes away keeps it", async () => {
  const server = await testServer();
  const [ada, bob] = [await server.person(), await server.person("Bob")];
  await bob.join(await ada.create(ROPE));
  ada.socket.close(1001);
  await server.events.next("disconnected");
  bob.socket.close(1000);
  await server.events.next("left");
  expect(server.events.of("left")).toMatchObject([{ name: "Bob" }]);
});

test("a token takes the seat from a connection that still seems alive", async () => {
  const server = await testServer();
  const [ada, back] = [await server.person(), await server.raw()];
  await ada.create(ROPE);
  expect((await back.hello("Ada", tokenOf(ada))).resumed).toBe(true);
  await ada.closed;
  expect(ada.all.at(-1)).toMatchObject({ type: "left", reason: "replaced" });
  back.send({ type: "chat", text: "still here" });
  expect((await back.next("chat")).from).toBe("Ada");
});

test("one address cannot hoard seats by joining and dropping", async () => {
  const server = await testServer({ settings: { maxPerAddress: 2 } });
  for (const name of ["First", "Second", "Third"]) {
    const client = await server.person(name);
    await client.create(ROPE);
    await drop(server, client);
  }
  expect(await server.metric("arcade_people")).toBe(2);
  expect(server.events.of("left")).toMatchObject([{ name: "First" }]);
});
