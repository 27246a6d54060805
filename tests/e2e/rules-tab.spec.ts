// House rules made without typing a statement: the Rules tab, rule sets, and "The rules of this game".
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, fromMenu, openPage, PHONE, pasteText, test } from "./support";
import { Hand, square } from "./support-editor";
import { skirmish } from "./support-frontier";

const DUEL = skirmish("board 12 12; piece red infantry c2 north; piece blue infantry c9 south");

const pick = (page: Page, menu: string, label: string) =>
  page.getByRole("combobox", { name: menu, exact: true }).selectOption({ label });

async function openRulesTab(page: Page): Promise<void> {
  await openPage(page, "#/scenario");
  await pasteText(page, DUEL);
  await button(page, "Change the rules").click();
}

test("infantry gets three strength points and rifles, and the lab tries that at Ilvar, in six clicks", async ({
  page,
}) => {
  await openPage(page);
  await page.evaluate(() =>
    addEventListener("click", () => document.documentElement.append(new Comment("click")), true),
  );
  await page.getByRole("link", { name: "Before the Gates of Ilvar" }).click();
  await button(page, "Change the rules").click();
  await button(page, "Strength: one more").click();
  await button(page, "Strength: one more").click();
  await page.getByLabel("They shoot").check();
  await expect(page.locator(".hr-odds").first()).toContainText("Destroys 0%Mean loss, of 3: 0.33");
  await expect(page.getByLabel("The scenario as text")).toHaveValue(
    /strength any-infantry 3\nshoot any-infantry range 3 dice 1 on shooting\ntable shooting 1-4 miss 5-6 hit/,
  );
  await button(page, "See what they do").click();
  await expect(page).toHaveURL(/#\/lab$/);
  await expect(page.getByRole("main")).toContainText("House rules");
  const clicks = await page.evaluate(
    () => [...document.documentElement.childNodes].filter((node) => node instanceof Comment).length,
  );
  expect(clicks).toBe(6);
});

test("rules that are built from menus are kept, shared, played under, read and printed", {
  tag: "@slow",
}, async ({ page }) => {
  const hand = new Hand(page);
  await openRulesTab(page);
  await hand.type("Strength", "4");
  await pick(page, "Fighting table", "A new table");
  await pick(page, "Fighting: 4", "retreat");
  await hand.choose("Terrain");
  await pick(page, "Add a terrain of your own", "Marsh");
  await pick(page, "Going in Marsh", "Ends the move");
  await hand.choose("Modifiers");
  await hand.press("Add one for battle");
  await pick(page, "The change", "1 die more");
  await pick(page, "Condition 1", "the enemy is in");
  await pick(page, "Terrain: another", "Marsh");
  await expect(page.locator(".hr-odds").last()).toContainText("Mean loss, of 4: 0.33 → 0.67");
  await expectAccessible(page);
  await hand.choose("Sides");
  await page.getByLabel("Losses exhaust it").check();
  await hand.choose("Terrain");
  await hand.press("Rename Marsh");
  await page.getByRole("dialog").getByLabel("Name").fill("Black bog");
  await hand.press("Rename it");
  await hand.press("Paint Black bog");
  await hand.drag(square("c5"), square("d5"));
  const text = await hand.text();
  for (const statement of [
    "table fighting 1-3 miss 4 retreat 5-6 hit",
    "terrain black-bog c5:d5",
    "terrain-look black-bog marsh",
    "going any-infantry black-bog stop",
    "modify fight dice +1 if enemy in wood/black-bog",
    "exhaust any 33%",
  ])
    expect(text).toContain(statement);

  await hand.press("Forces");
  await hand.tap(square("c2"));
  await hand.press("Strength, of 4: one fewer");
  await hand.drag(square("c2"), square("e2"));
  expect(await hand.text()).toContain("piece red infantry e2 north\ndamage e2 1");

  await hand.press("Rules");
  await hand.press("Keep, share");
  await page.getByRole("dialog").getByLabel("Name").fill("Bog <war>");
  await hand.press("Share it");
  const link = page.getByLabel("A link that holds it all");
  await expect(link).not.toHaveValue("");
  const address = await link.inputValue();
  await hand.press("Close");
  await pasteText(page, address);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bog <war>");
  await hand.press("Keep it");

  await page.reload();
  await expect(button(page, "Delete it")).toBeVisible();
  await pasteText(page, DUEL);
  await pick(page, "Play under…", "Bog <war> (yours)");
  await hand.press("Print and play");
  await expect(page.locator(".print-rules")).toContainText("Each hit costs a piece 1 strength");
  await expect(page.locator(".print-roster").first().locator(".print-boxes span")).toHaveCount(4);
  await page.goBack();
  await hand.press("Begin");
  await expect(page.locator(".menu-list").getByText("Rules", { exact: true })).toHaveCount(0);
  await fromMenu(page, "The rules of this game");
  await expect(page.getByRole("main")).toContainText("1 die more if the enemy is in wood or black-bog.");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("every section of the Rules tab fits the screen", async ({ page }) => {
    await openRulesTab(page);
    await page.getByRole("combobox", { name: "Start from" }).selectOption("rifle-and-nerve");
    for (const section of ["Troops", "Tables", "Modifiers", "Terrain", "Sides", "Options"]) {
      await page.getByRole("radio", { name: section }).check();
      expect(await page.locator(".ed-panel").evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(
        0,
      );
    }
  });
});
