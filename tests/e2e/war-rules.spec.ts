// A war under house rules in the page: made with the editor's tools, and played.
import type { Page } from "@playwright/test";
import { HOUSE_WAR } from "../web/house-war";
import { beginGame, button, expect, nextDecision, savedFile, test } from "./support";
import { Hand } from "./support-editor";

const mark = (page: Page, area: string) => page.locator(`[data-target][data-area="${area}"]`);

test("a figure retreats to a far area, a corps sails, and neutrals are fought", async ({ page }) => {
  const pocket = "area nook open\nlink nook downs\nplace blue nook 1inf 1cav";
  const lines = "roll 6 1\nfirst\nroll 6 5\nattack downs nook 1art\nroll 2 2\nroll 1 3";
  await beginGame(page, `${HOUSE_WAR}${pocket}\nplay\n${lines}\n`, { pair: true });
  expect(await nextDecision(page)).toBe("blue");
  await expect(page.locator("[data-target]")).toHaveCount(1);
  await mark(page, "pass").click();
  await expect(page.locator(".war-allowance")).toHaveText("11 activations left");
  await page.locator('[data-area="home"] [data-force="I 3inf 1eng"]').click();
  await expect(mark(page, "isle")).toHaveCount(0);
  await button(page, "Detach engineers").click();
  await mark(page, "isle").hover();
  await expect(page.locator(".war-forecast")).toContainText("Neutrals: 3 dice");
  await mark(page, "isle").click();
  await expect(page.locator('[data-crossing="home isle"]')).toHaveText("0/3");
  expect(await savedFile(page)).toContain("retreat pass 1inf\nattack home isle I 3inf\n");
});

test("the editor makes a crossing, a neutral, an arrival, a revenue and house rules", {
  tag: "@slow",
}, async ({ page }) => {
  const hand = new Hand(page);
  await hand.start("war");
  await hand.tap([200, 300]);
  await hand.tap([560, 300]);
  await hand.press("Sea crossing");
  await hand.drag([200, 300], [400, 300], [560, 300]);
  await hand.press("Figures a turn by sea to Area 1: one more");
  await hand.press("Forces");
  await page.getByLabel(/It has a neutral garrison/).check();
  await hand.press("Artillery: one more");
  await hand.type("Its neutral country", "Aar");
  await hand.press("Add troops that arrive later");
  await hand.press("From turn: one more");
  await hand.press("Aims");
  await hand.type("Revenue of Area 2, each turn", "3");
  await hand.press("Rules");
  await page
    .getByRole("group", { name: "Cavalry" })
    .getByRole("button", { name: "Dice to attack: one more" })
    .click();
  await hand.choose("Doubles");
  await page.getByRole("combobox", { name: "Double 2" }).selectOption({ label: "loses an engineer" });
  await hand.choose("Sides");
  await hand.press("Plus: one more");
  expect((await hand.text()).split("\n")).toEqual(
    expect.arrayContaining([
      "crossing area-2 area-1 5",
      "neutral area-2 1inf 1art",
      "name-neutral area-2 Aar",
      "arrive 3 red area-2 1inf",
      "revenue area-2 3",
      "figure cav cost 2 attack 2 defence 1",
      "double 2 eng",
      "activations any d6+1",
    ]),
  );
  await expect(page.locator('[data-neutral="area-2"]')).toBeVisible();
});
