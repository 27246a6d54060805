import { button, expect, expectAccessible, nextDecision, openPage, test } from "./support";
import { clickSquares, pieceOn } from "./support-frontier";

test("the guided battle holds the pupil to its orders, and then hands over", { tag: "@slow" }, async ({
  page,
}) => {
  await openPage(page);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Learn in five minutes" }).click();
  await button(page, "Next").click();
  await button(page, "Hold fire").click();
  await expect(page.locator(".refusal")).toContainText("fire from b1 at c5");
  await expectAccessible(page);
  await clickSquares(page, "c5");
  await expect(pieceOn(page, "c5")).toHaveCount(0);
  await clickSquares(page, "d1", "d4");
  await button(page, "End movement").click();
  await expect(button(page, "Next")).toBeVisible();
  await page.reload();
  await expect(page.locator(".coach")).toContainText("The enemy comes on");
  await button(page, "Next").click();
  await expect(page.locator(".coach h2")).toContainText("Battle");
  await button(page, "Next").click();
  await button(page, "Fire at b4").click();
  await clickSquares(page, "c3");
  await button(page, "Face west").click();
  await clickSquares(page, "e3", "d5");
  await button(page, "End movement").click();
  await button(page, "Attack d5").click();
  await button(page, "Advance to d5").click();
  await button(page, "Play on").click();
  await expect(page).toHaveURL(/#\/game\//);
  await nextDecision(page);
  await expect(page.locator(".score-blue")).toContainText("Recruit");
});
