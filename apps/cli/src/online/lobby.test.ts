import { once } from "node:events";
import { createServer } from "node:net";
import { ProfileKeeper, rememberName } from "@arcade/play/profile";
import { Client } from "@arcade/protocol";
import { startServer } from "@arcade/server";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { HOST_ENTRY, JOIN_ENTRY } from "../app/online-menu.js";
import { runCommand } from "../app/program.js";
import { Failure, UsageError } from "../command/errors.js";
import { runMenu } from "../menu/menu.js";
import { ProfileFile } from "../profile/profile-file.js";
import { TestScreen } from "../terminal/testing.js";

async function serve(settings = {}) {
  const server = await startServer({ settings: { listSeconds: 0.01, ...settings } });
  onTestFinished(() => server.close());
  return server;
}

function guest(url, name) {
  const client = new Client({ url, name, WebSocket });
  onTestFinished(() => client.close());
  return client;
}

function open(run) {
  const screen = new TestScreen();
  const ended = run({ interactive: true, screen: (use) => use(screen.terminal), tell() {} });
  return { screen, ended };
}

const arcade = (...args) => open((shell) => runCommand(args, shell));
const menu = (entry) => open((shell) => runMenu(shell, [entry], runCommand));

async function listed(client, wanted) {
  let rooms = await client.list();
  while (!rooms.some(wanted)) rooms = await client.next("rooms");
  return rooms.find(wanted);
}

/** A port that takes connections and never says a word. */
async function silentPort() {
  const server = createServer((socket) => socket.resume().on("error", () => {}));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server, address: `127.0.0.1:${server.address().port}` };
}

test("an address without http:// opens the lobby, whose list follows the rooms", async () => {
  const { url } = await serve();
  const { screen, ended } = arcade("join", url.replace("http://", ""), "--name", "Ada");
  expect(await screen.waitFor("No rooms yet")).toContain(`arcade join ${url}`);
  const { room } = await guest(url, "{red-fg}李雷").create({ game: "agar", seats: 4, freeForAll: true, seconds: 90 });
  await screen.waitFor(/Agar +\{red-fg\}李雷 +1\/4 +0 +free-for-all, 90 s/);
  await guest(url, "Bo").join(room.code, { watch: true });
  await screen.waitFor(/1\/4 +1 /);
  expect(await screen.press("up")).toContain(`${url}/r/${room.code}`);
  await screen.press("q");
  await ended;
});

test.each([
  [[], "Grace"],
  [["--name", "Ada"], "Ada"],
])("with the flags %j and Grace in the profile, a person is %s", async (flags, name) => {
  await new ProfileKeeper(new ProfileFile()).save(rememberName("Grace"));
  const { screen } = arcade("join", (await serve()).url, ...flags);
  expect(await screen.waitFor("No rooms yet")).toContain(name);
});

test.each([
  ["enter", { players: 2, watchers: 0 }],
  ["w", { players: 1, watchers: 1 }],
])("%s on a room enters it as %o", async (key, people) => {
  const { url } = await serve();
  const owner = guest(url, "Bo");
  await owner.create({ game: "agar" });
  const { screen } = arcade("join", url);
  await screen.waitFor("1/10");
  await screen.press("up", key);
  await screen.waitFor("Room link");
  await expect.poll(() => owner.state.room).toMatchObject(people);
});

test("a long list scrolls, and a second click on a room enters that room", async () => {
  const { url } = await serve();
  const owners = Array.from({ length: 14 }, (_, index) => guest(url, `Host${index}`));
  for (const owner of owners) await owner.create({ game: "rope", coaches: ["human", "human"] });
  const { screen } = arcade("join", url);
  expect(await screen.waitFor("Rooms: 14")).toMatch(/↓\n/);
  expect(await screen.press("up")).toMatch(/↑\n/);
  const [, index] = /Host(\d+)/.exec((await screen.click(10, 14)).split("\n")[14]);
  await screen.click(10, 14);
  await screen.waitFor(new RegExp(`Room link: \\S+/r/${owners[index].state.room.code}`));
  await expect.poll(() => owners[index].state.room.players).toBe(2);
});

test("the form makes the room that it shows", async () => {
  const { url } = await serve();
  const { screen } = arcade("join", url, "--name", "Ada");
  await screen.waitFor("No rooms yet");
  const form = await screen.press("4", "right", "down", "left", "down", "right");
  for (const part of ["‹ 20 ›", "‹ free-for-all ›", "‹ 10 min ›"]) expect(form).toContain(part);
  await screen.press("enter");
  const room = await listed(guest(url, "Bo"), ({ host }) => host === "Ada");
  expect(room).toMatchObject({ game: "agar", seats: 20, freeForAll: true, seconds: 600 });
});

test("the form refuses more teams than seats", async () => {
  const { screen } = arcade("join", (await serve()).url);
  await screen.waitFor("No rooms yet");
  const form = await screen.press("4", "left", "down", "left", "left", "up", "left", "enter");
  expect(form).toContain("8 teams do not fit in 6 seats");
});

test("a private room is reached by the link on its host's screen alone", async () => {
  const { url } = await serve();
  const { screen } = arcade("join", url);
  await screen.waitFor("No rooms yet");
  await screen.press("5", "down", "left", "down", "right", "enter");
  const [, code] = /\/r\/([\w-]+)/.exec(await screen.waitFor("Room link"));
  const friend = guest(url, "Bo");
  expect(await friend.list()).toEqual([]);
  expect(await friend.join(code)).toMatchObject({ side: 2, room: { private: true, coaches: ["human", "human"] } });
});

test("the link of a full room leads to watching it", async () => {
  const { url } = await serve();
  const owner = guest(url, "Bo");
  const { room } = await owner.create({ game: "rope", coaches: ["human", "random"] });
  const { screen } = arcade("join", `${url}/r/${room.code}`);
  await screen.waitFor("Room link");
  await expect.poll(() => owner.state.room.watchers).toBe(1);
});

test("a refusal shows in the lobby in the server's words", async () => {
  const { url } = await serve({ maxRooms: 1 });
  await guest(url, "Bo").create({ game: "agar" });
  const words = (request) => request.catch(({ message }) => message.slice(0, 40));
  const { screen } = arcade("join", `${url}/r/nowhere`);
  await screen.waitFor(await words(guest(url, "Cy").join("nowhere")));
  await screen.press("2");
  expect(await screen.waitFor(await words(guest(url, "Di").quick("rope")))).toContain("Lobby");
});

test("the lobby says that the server has stopped, and carries on when it is back", async () => {
  const server = await serve();
  await guest(server.url, "Bo").create({ game: "agar" });
  const { screen } = arcade("join", server.url);
  await screen.waitFor("Rooms: 1");
  await server.close();
  const stopped = await screen.waitFor("The server has shut down. Waiting in case its host starts it again.");
  expect(stopped).not.toMatch(/Rooms: 1|Quick play opens one/);
  const again = await startServer({ port: Number(new URL(server.url).port) });
  onTestFinished(() => again.close());
  await screen.waitFor(/No rooms yet(?![\s\S]*shut down)/);
});

test("a person may give up on a server that does not answer", async () => {
  const { address } = await silentPort();
  const { screen, ended } = arcade("join", address);
  await screen.waitFor(`Connecting to http://${address}`);
  await screen.press("escape");
  await expect(ended).resolves.toBeUndefined();
});

test("what is no address is bad usage, and an address with no server is a failure", async () => {
  await expect(arcade("join", "not an address").ended).rejects.toThrow(UsageError);
  const { server, address } = await silentPort();
  server.close();
  await expect(arcade("join", address).ended).rejects.toThrow(Failure);
});

test("Join a game asks for the address, and gives a wrong one back to be corrected", async () => {
  const { url } = await serve();
  const { server, address } = await silentPort();
  server.close();
  const { screen } = menu(JOIN_ENTRY);
  await screen.press("enter");
  await screen.waitFor("Type or paste");
  await screen.press(address, "enter");
  await screen.waitFor("Cannot reach a server");
  await screen.press("\x15", url, "enter");
  await screen.waitFor("No rooms yet");
});

test("Host a game shows the address, serves guests, and tells them when the host stops", async () => {
  const { screen } = menu(HOST_ENTRY);
  await screen.press("right", "Ada", "down", "down", "0", "enter");
  const [url] = /http:\S+/.exec(await screen.waitFor("You are hosting for this machine only"));
  const friend = guest(url, "Bo");
  await friend.quick("agar");
  await screen.press("q");
  await screen.waitFor("Stop the server?");
  await screen.press("enter");
  await screen.waitFor("$ arcade serve --play --name Ada --port 0");
  await expect.poll(() => friend.status.message).toContain("The server has shut down.");
});

test("a host with a public address hands that out, though it cannot be reached from here", async () => {
  const { address } = await silentPort();
  const { screen, ended } = arcade("serve", "--play", "--port", "0", "--public-url", `http://${address}/arcade`);
  const read = () => {
    screen.terminal.frame(0);
    return screen.text();
  };
  const sees = (text) => expect.poll(read, { timeout: 30_000 }).toContain(text);
  await sees("No rooms yet");
  await screen.press("1");
  await sees(`Room link: http://${address}/arcade/r/`);
  await screen.press("i");
  await sees("Scan the code");
  await sees(`http://${address}/arcade/r/`);
  await screen.press("x");
  await sees("press an arrow to steer");
  await screen.press("q");
  await sees("The match goes on");
  await screen.press("q");
  await sees("stop hosting");
  await screen.press("q");
  await sees("Stop the server?");
  await screen.press("enter");
  await ended;
});

test("a loopback address is not offered to friends", async () => {
  const { url } = await serve();
  expect(await arcade("join", url).screen.waitFor("Lobby")).toContain(`In another terminal: arcade join ${url}`);
});
