// Hexes by mouse: a whole battle, and one made in the editor.
import type { Page } from "@playwright/test";
import { beginGame, button, expect, expectAccessible, test } from "../e2e/support";
import { Hand, square } from "../e2e/support-editor";
import { clickSquares, hoverSquare } from "../e2e/support-frontier";
import { endPhase, pause } from "../e2e/support-pointer";
import type { Spot } from "../e2e/support-touch";
import { HEX_BATTLE, playAdvised } from "./support-adviser";

async function orderByMouse(page: Page, [verb, from = "", to = "", facing]: string[]): Promise<void> {
  await pause(page);
  if (verb === "move") {
    await clickSquares(page, from);
    if (from === to) return page.locator(`.fr-handle[data-facing=${facing}]`).click();
    await hoverSquare(page, to);
    const shown = () => page.locator(".fr-ghost .fr-turning").first().getAttribute("style");
    const angle =
      60 * ["north", "northeast", "southeast", "south", "southwest", "northwest"].indexOf(facing ?? "");
    for (let turns = 0; turns < 6 && !(await shown())?.includes(` ${angle}deg`); turns++)
      await page.keyboard.press("r");
    await clickSquares(page, to);
  } else if (verb === "fire" || verb === "attack") await clickSquares(page, to || from);
  else if (verb === "advance") await button(page, /^Advance/).click();
  else await endPhase(page);
}

test("a battle is fought to its end", async ({ page }) => {
  await beginGame(page, HEX_BATTLE);
  await expectAccessible(page);
  const { verbs, view } = await playAdvised(page, (words) => orderByMouse(page, words));
  expect(verbs).toEqual(expect.arrayContaining(["move", "fire", "attack"]));
  await expect(page.getByRole("dialog")).toContainText(view.prompt);
});

/** The middle of a hex of a board that is 12 deep, or a point so far from it. */
function hex(name: string, east = 0, south = 0): Spot {
  const column = name.charCodeAt(0) - 97;
  return [65 + column * 97 + east, (12 - Number(name.slice(1))) * 112 + (column % 2 ? 56 : 112) + south];
}

test("the editor changes the grid, paints hexes, and says what going back costs", async ({ page }) => {
  const hand = new Hand(page);
  await hand.start("battle");
  await hand.drag(square("b8"), square("d8"));
  await hand.choose("Hexes");
  await hand.press("Road");
  await hand.drag(hex("a1"), hex("e3"));
  await hand.press("Wall");
  await hand.drag(hex("g5", -32, -56), hex("g5", 32, -56), hex("g5", 65), hex("g5", 32, 56));
  await hand.press("River");
  await hand.drag(hex("k1"), hex("k4"));
  await hand.press("Bridge");
  await hand.tap(hex("k3"));
  await hand.press("Forces");
  await hand.tap(hex("f2"));
  await hand.choose("Southeast");
  await hand.press("Mission");
  await hand.press("Deploy");
  await hand.drag(hex("a1"), hex("d2"));
  const statements = [
    "grid hexes",
    "hill 1 b8:d8",
    "road a1 e3",
    "wall g5/g6 g5/h5 g5/h4",
    "road j2 l3",
    "piece red infantry f2 southeast",
    "deploy red a1:d2",
  ];
  expect((await hand.text()).split("\n")).toEqual(expect.arrayContaining(statements));

  await hand.press("Ground");
  await hand.choose("Squares");
  await expect(page.getByText(/taken up: g5\/h4\. Pieces had to turn: f2 \(south\)/)).toBeVisible();
  await page.keyboard.press("Control+z");
  expect((await hand.text()).split("\n")).toEqual(expect.arrayContaining(statements));
});
