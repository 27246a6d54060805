import { button, expect, expectAccessible, nextDecision, openPage, test } from "./support";

test("Surprise me makes a scenario that outlives a reload, and can be played", async ({ page }) => {
  await openPage(page, "#/surprise/frontier/any/any/1");
  await page.getByLabel("Small").check();
  await page.getByLabel("Crossing").check();
  await page.getByLabel("Hexes").check();
  await expect(page).toHaveURL(/frontier\/small\/crossing\/1\/hexes$/);
  await expect(page.locator(".briefing").first()).toContainText("The river can be waded");
  await expectAccessible(page);

  await page.getByLabel("Play under…").selectOption("rifle-and-nerve");
  await button(page, "Another").click();
  await expect(page.locator(".briefing").first()).toContainText("It is played under Rifle and Nerve");
  await expect(page).not.toHaveURL(/\/1\/hexes/);
  const briefing = await page.locator(".briefing").first().innerText();
  await page.reload();
  await expect(page.locator(".briefing").first()).toHaveText(briefing, { useInnerText: true });

  await button(page, "Play this one").click();
  await button(page, "Begin").click();
  expect(await nextDecision(page)).toBe("red");
  await expect(page.locator(".board-area [data-grid=hexes]")).toBeVisible();
});
