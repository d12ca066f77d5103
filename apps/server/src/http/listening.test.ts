import { expect, test } from "vitest";
import { listUrls } from "./listening.js";

const INTERFACES = {
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  eth0: [
    { address: "192.0.2.7", family: "IPv4", internal: false },
    { address: "fe80::7", family: "IPv6", internal: false },
  ],
};

test.each([
  ["::1", "http://[::1]:80", []],
  ["0.0.0.0", "http://127.0.0.1:80", ["http://192.0.2.7:80"]],
  ["::", "http://127.0.0.1:80", ["http://192.0.2.7:80"]],
  ["192.0.2.7", "http://192.0.2.7:80", ["http://192.0.2.7:80"]],
])("a server bound to %s is at %s and shares %j", (host, url, addresses) => {
  expect(listUrls(host, 80, INTERFACES)).toEqual({ url, addresses });
});
