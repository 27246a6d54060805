// Whole games by finger alone, on a phone.
import type { Page } from "@playwright/test";
import { autosave, beginGame, button, expect, nextDecision, openPage, PHONE, test } from "../e2e/support";
import { squarePoint, tapSquares } from "../e2e/support-frontier";
import { pause, tapOnward } from "../e2e/support-pointer";
import { drag, pinch, seenOnBoard, tapInView } from "../e2e/support-touch";
import { HEX_BATTLE, playAdvised, playOut, shipped } from "./support-adviser";

test.use(PHONE);

async function orderByTouch(page: Page, [verb, from = "", to = "", facing]: string[]): Promise<void> {
  await pause(page);
  const tapAny = async (name: string | RegExp) => {
    if ((await button(page, name).count()) > 0) await button(page, name).tap();
  };
  if (verb === "move") {
    await tapSquares(page, ...new Set([from, to]));
    await tapAny(`Move to ${to}`);
    await nextDecision(page);
    if (!(await autosave(page)).endsWith(` ${to} ${facing}\n`)) await button(page, `Face ${facing}`).tap();
  } else if (verb === "fire") {
    if ((await button(page, `Fire at ${to}`).count()) === 0) await tapSquares(page, to);
    await button(page, `Fire at ${to}`).tap();
  } else if (verb === "attack") {
    const before = await autosave(page);
    await tapSquares(page, from);
    if ((await autosave(page)) === before) await button(page, /^Attack/).tap();
  } else if (verb === "advance") await button(page, /^Advance/).tap();
  else await tapOnward(page);
}

test("a battle from the start screen to its end, after a pinch and a pan that give no order", async ({
  page,
}) => {
  await openPage(page);
  await page.getByRole("link", { name: "First Contact" }).tap();
  await button(page, "Begin").tap();
  await nextDecision(page);

  const [file, whole] = [await autosave(page), await seenOnBoard(page)];
  const [x, y] = await squarePoint(page, "d4");
  await pinch(page, [x, y], 2);
  expect((await seenOnBoard(page)).width).toBeCloseTo(whole.width / 2);
  await drag(page, [x, y], [x - 60, y + 40]);
  const [pannedX, pannedY] = await squarePoint(page, "d4");
  expect([Math.round(pannedX - x), Math.round(pannedY - y)]).toEqual([-60, 40]);
  await pinch(page, [x, y], 0.4);
  expect([await seenOnBoard(page), await autosave(page)]).toEqual([whole, file]);

  const { verbs, view } = await playAdvised(page, (words) => orderByTouch(page, words));
  expect(verbs).toEqual(expect.arrayContaining(["move", "fire", "attack", "end"]));
  await expect(page.getByRole("dialog")).toContainText(view.prompt);
  await expect(button(page, "Play again")).toBeInViewport();
});

test("a battle on hexes to its end", async ({ page }) => {
  await beginGame(page, HEX_BATTLE);
  const { verbs, view } = await playAdvised(page, (words) => orderByTouch(page, words));
  expect(verbs).toEqual(expect.arrayContaining(["move", "fire", "attack"]));
  await expect(page.getByRole("dialog")).toContainText(view.prompt);
});

/** A bold player, who attacks when he can and otherwise takes the first thing offered. */
async function decideByTouch(page: Page): Promise<void> {
  await pause(page);
  const has = async (selector: string) => (await page.locator(selector).count()) > 0;
  for (const selector of ['[aria-label^="Surrender"]', "button:text('Move first')"])
    if (await has(selector)) return page.locator(selector).first().tap();
  for (const selector of ['[data-target="retreat"]', '[data-action^="raise"][opacity="1"]'])
    if (await has(selector)) return tapInView(page, selector);
  const corps = '[data-force^="I "]:not([data-spent])[data-side="red"]';
  if ((await has(".war-allowance i")) && (await has(corps))) {
    await tapInView(page, corps);
    if (await has('[data-target="attack"]')) {
      await tapInView(page, '[data-target="attack"]');
      return button(page, /^Attack /).tap();
    }
    if (await has("[data-target]")) return tapInView(page, "[data-target]");
  }
  await tapOnward(page);
}

test("a war to its end, on a map that is zoomed in and must be panned", async ({ page }) => {
  await beginGame(page, `${shipped("20-border-war")}limit 3\n`);
  await nextDecision(page);
  await pinch(page, [195, 330], 1.3);
  await expect(button(page, "Show the whole board")).toBeVisible();
  await playOut(page, () => decideByTouch(page));
  const file = await autosave(page);
  for (const order of [/^attack long-meadow /m, /^raise redmouth /m]) expect(file).toMatch(order);
  await expect(page.locator(".end-reason")).toBeInViewport();
});
