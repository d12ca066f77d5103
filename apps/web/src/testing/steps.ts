import type { Client, RoomRequest } from "@arcade/protocol";
import type { Locator, Page } from "playwright-core";
import { testServer } from "./pages.js";

export const PATIENCE = { timeout: 30_000 };

export const getButton = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
export const press = (page: Page, name: string): Promise<void> => getButton(page, name).click();
export const waitForRoom = (page: Page): Promise<void> => page.locator(".game-root > :is(.rope, .agar)").waitFor();

/** Does a request on the profile's place in IndexedDB, as `store.REQUEST`. */
export const askStore = (page: Page, request: string): Promise<unknown> =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open("keyval-store").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("keyval", "readwrite");
      const request = transaction.objectStore("keyval").${request};
      transaction.oncomplete = () => resolve(request.result);
    };
  })`);

/** A server with one room, whose host is a program called Host. In a rope room the second seat is free. */
export async function hostRoom(
  request: Partial<RoomRequest> = {},
  options: Parameters<typeof testServer>[0] = {},
): Promise<{ server: Awaited<ReturnType<typeof testServer>>; host: Client; path: string; link: string }> {
  const server = await testServer({ ...options, settings: { pickSeconds: 600, ...options.settings } });
  const host = server.client("Host");
  const { room } = await host.create(
    request.game === "agar" ? request : { game: "rope", coaches: ["human", "human"], private: true, ...request },
  );
  return { server, host, path: `/r/${room.code}`, link: `${server.url}/r/${room.code}` };
}
