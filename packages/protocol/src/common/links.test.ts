import { expect, test } from "vitest";
import { parseLink, roomLink } from "./links.js";

test.each([
  ["localhost", "http://localhost:8080", "ws://localhost:8080/ws", null],
  ["host:80", "http://host", "ws://host/ws", null],
  [" [::1]:9/r/Ab_-1/ ", "http://[::1]:9", "ws://[::1]:9/ws", "ab_-1"],
  ["wss://games.test/ws", "https://games.test", "wss://games.test/ws", null],
  ["https://games.test/arcade/r/abc/log?x#y", "https://games.test/arcade", "wss://games.test/arcade/ws", "abc"],
])("%j leads to %s", (text, server, socket, room) => {
  expect(parseLink(text)).toEqual({ server, socket, room });
});

test.each(["", "a b", "ftp://host", "host:99999", "http://host/r/", "http://host/r/a%20b"])("%j is refused", (text) => {
  expect(() => parseLink(text)).toThrow("is not a server's address");
});

test("a room's link can be made from another room's", () => {
  expect(roomLink("http://host:1/r/old", "new")).toBe("http://host:1/r/new");
});

test.each(["/R/ABC", "/r/abc.", "/r/abc).", "/r/abc/,", "/r/abc>", "/r/abc”", "/r/abc。", "/r/abc/log/2"])(
  "%s is the room abc",
  (path) => {
    expect(parseLink(`http://host${path}`)).toMatchObject({ server: "http://host", room: "abc" });
  },
);
