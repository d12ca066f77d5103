import { freePort, NO_REDIS, startRedis } from "@arcade/server/testing";
import { expect, test } from "vitest";
import { CHROMIUM, openPage, testServer } from "../testing/pages.js";

test.skipIf(!CHROMIUM || NO_REDIS)(
  "a page goes to the server that has the room, and takes its name along",
  async () => {
    const redis = await startRedis();
    async function machine() {
      const port = await freePort();
      return testServer({ port, publicUrl: `http://127.0.0.1:${port}`, redis: redis.url });
    }
    const [first, owner] = [await machine(), await machine()];
    const { room } = await owner.client().create({ game: "rope", coaches: ["human", "human"] });
    const page = await openPage(first.url, { name: "Grace" });
    await page.getByRole("button", { name: "Join Ada's rope room" }).click();
    await page.getByText("Grace").first().waitFor();
    await expect.poll(() => page.url(), { timeout: 30_000 }).toBe(`${owner.url}/r/${room.code}`);
  },
);
