import { encodeShareCode, parseTrack } from "@arcade/racetrack";
import { REAL_TIME } from "@arcade/rooms";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Visitor } from "../../../../cli/src/online/testing/visitor.js";
import { awkwardButtons, axeViolations, CHROMIUM, MOTION, openPage, PHONE, testServer } from "../../testing/pages.js";
import { waitForTurn } from "../../testing/race.js";
import { PATIENCE } from "../../testing/steps.js";

/** Speeding up twice gets a car home. */
const LANES = parseTrack(`\
#######
#a  > #
#b  > #
#c  > #
#######
`);

/** No turn runs out by itself, however slow the machine is. */
const TURN_SECONDS = 500;

/** Gives a function that lets the time of the present turn run out. */
function holdTurnClock() {
  const after = vi.spyOn(REAL_TIME, "after");
  onTestFinished(() => after.mockRestore());
  return () => after.mock.calls.findLast(([ms]) => ms === TURN_SECONDS * 1000)[1]();
}

const getButton = (page, name) => page.locator(".race").getByRole("button", { name });

describe.skipIf(!CHROMIUM)("a race room in Chromium", () => {
  test("two pages and a terminal race to the line, through a reload and a missed turn, and again", async () => {
    const runOutOfTime = holdTurnClock();
    const { url } = await testServer({ settings: { turnSeconds: TURN_SECONDS, startSeconds: 600 } });
    const track = encodeShareCode({ track: LANES });
    const cy = await new Visitor(url, "Cy").enter((client) => client.create({ game: "race", track, seats: 3 }));
    const ada = await openPage(`${url}/r/${cy.code}`, MOTION);
    await ada.getByText("You drive car b").waitFor();
    const bob = await openPage(`${url}/r/${cy.code}`, { ...PHONE, name: "Bob", viewport: { width: 320, height: 568 } });
    await getButton(bob, "Ready").tap();
    await ada.keyboard.press("Enter");
    await getButton(ada, "Not ready").waitFor();
    expect(await axeViolations(ada)).toEqual([]);

    async function speedUpCy() {
      await cy.sees("your move");
      await cy.press("6", "enter");
    }
    async function speedUpBob(from) {
      await waitForTurn(bob, `car c at (${from}, 3)`);
      await getButton(bob, "6 right").tap();
      await getButton(bob, "Go").tap();
    }
    await cy.press("enter");
    await bob.getByText("Your turn is coming").waitFor();
    await speedUpCy();
    await waitForTurn(ada, "car a at (2, 1)");
    await ada.keyboard.type("6\n");
    await waitForTurn(bob, "car b at (2, 2)");
    expect(await awkwardButtons(bob)).toEqual([]);
    await ada.reload();
    await ada.getByRole("list", { name: "Cars" }).getByText("Ada (you)").waitFor();
    runOutOfTime();
    await bob.getByText("a safe move was made for Bob").first().waitFor();
    await expect.poll(() => cy.client.state.raceMoves, PATIENCE).toEqual(["RIGHT", "RIGHT", "NONE"]);

    await speedUpCy();
    await waitForTurn(ada, "car b at (2, 2), velocity (1, 0)");
    await ada.keyboard.type("6\n");
    await speedUpBob(1);
    await speedUpBob(2);
    const places = ["1st Cy", "2nd Ada", "3rd Bob"];
    for (const page of [ada, bob]) {
      await page.getByText("Winner: Cy").waitFor();
      const names = await page.locator(".race-standings b + span").allInnerTexts();
      expect(names.map((name) => name.replace(" (you)", ""))).toEqual(places);
    }
    await cy.sees(/3rd.*Bob.*3 moves/);
    await bob.getByText("Move 1: coast cost 1 move").waitFor();
    expect(await axeViolations(bob)).toEqual([]);
    await getButton(bob, "Retry move").tap();
    await waitForTurn(bob, "with car c at (1, 3)");
    await getButton(bob, "To the room").tap();

    for (const page of [ada, bob]) await getButton(page, "Rematch").click();
    await cy.press("enter");
    await waitForTurn(ada, "car a at (1, 1)");
  });
});
