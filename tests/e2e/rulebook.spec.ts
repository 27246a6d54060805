import { expect, expectAccessible, openPage, PHONE, test } from "./support";

test("a rulebook has diagrams and marked rulings, and its contents lead to its sections", async ({
  page,
}) => {
  await openPage(page);
  await page.getByRole("link", { name: "Rules of Frontier" }).click();
  await expect(page.locator("article")).toContainText("Joseph Morschauser");
  await expect(page.locator(".diagram svg").first()).toBeVisible();
  await expect(page.locator(".badge.ruling").first()).toHaveText("Ruling");
  await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Winning" }).click();
  await expect(page.getByRole("heading", { name: "Winning" })).toBeInViewport();
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const game of ["frontier", "marnon"]) {
    test(`the rulebook of ${game} needs no sideways scrolling`, async ({ page }) => {
      await openPage(page, `#/rules/${game}`);
      await expect(page.locator("h1")).toContainText(game, { ignoreCase: true });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    });
  }
});
