// Marnon in the page, by mouse, finger and keyboard.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  beginGame,
  button,
  expect,
  expectAccessible,
  nextDecision,
  openPage,
  PHONE,
  savedFile,
  test,
} from "./support";
import { recordOf } from "./support-frontier";
import { endPhase } from "./support-pointer";

const BORDER_WAR = readFileSync(new URL("../../scenarios/20-border-war.sand", import.meta.url), "utf8");

/** Red has six activations on a small map with a river. */
const SKIRMISH = `sandtable 1
game marnon
title A skirmish
area home town red
area field open red
area bank open red
area heath open
area far town blue
link home field bank
link field bank heath
link heath far
river home heath
place red home I 2inf 1art 1eng
place red field II 1inf 2cav
place red bank 1cav
place blue heath 1inf
place blue far 1inf 1art
funds red 5
play
roll 6 1
first
roll 6
`;

const tray = (page: Page, area: string, force: string) =>
  page.locator(`[data-area="${area}"] [data-force="${force}"]`);
const mark = (page: Page, area: string) => page.locator(`[data-target][data-area="${area}"]`);
const panel = (page: Page) => page.getByRole("region", { name: "Orders" });
const record = async (page: Page) => recordOf(await savedFile(page));

/** Does something that must make the game go on, and waits for the next decision. */
async function decide(page: Page, act: () => Promise<unknown>): Promise<string | null> {
  const step = await page.locator(".game").getAttribute("data-step");
  await act();
  await page.locator(`.game:not([data-step="${step}"])`).waitFor({ state: "attached" });
  return nextDecision(page);
}

/** One decision of a bold player: he attacks when he can, and otherwise takes the first thing offered. */
async function clickOnce(page: Page): Promise<void> {
  const offered = (selector: string) => page.locator(selector).first();
  const has = async (selector: string) => (await page.locator(selector).count()) > 0;
  const direct = [
    '[data-target="retreat"]',
    '[aria-label^="Surrender"]',
    '[data-action][opacity="1"]',
    "button:text('Move first')",
  ];
  for (const selector of direct) if (await has(selector)) return offered(selector).click();
  const corps = '[data-force^="I "]:not([data-spent])[data-side="red"]';
  if ((await has(".war-allowance i")) && (await has(corps))) {
    await offered(corps).click();
    await expect(panel(page).getByRole("status")).toBeVisible();
    for (const selector of ['[data-target="attack"]', "[data-target]"])
      if (await has(selector)) return offered(selector).click();
  }
  await endPhase(page);
}

test("a whole war is played by clicks", { tag: "@slow" }, async ({ page }) => {
  await beginGame(page, `${BORDER_WAR}limit 4\n`);
  let side = await nextDecision(page);
  while (side) side = await decide(page, () => clickOnce(page));
  await expect(page.locator(".end-reason")).toContainText(/Ruberia|Azuria/);
  await page.keyboard.press("Escape");
  const lines = (await record(page)).join("\n");
  expect(lines).toMatch(/^attack long-meadow \S+ I /m);
  expect(lines).toMatch(/^raise redmouth /m);
});

test("the guided turn is played as it asks", async ({ page }) => {
  await openPage(page, "#/lesson/marnon");
  await button(page, "Next").click();
  await button(page, "Move first").click();
  await nextDecision(page);
  await tray(page, "redmouth", "II 1inf 2cav").click();
  await mark(page, "kingswood").click();
  await expect(page.locator(".refusal")).toContainText("press its foot soldier");
  await button(page, "Detach infantry").click();
  await mark(page, "saltings").click();
  await expect(page.locator(".coach")).toContainText("A single figure");
  await tray(page, "hop-gardens", "1inf 1art").locator('[data-kind="art"]').click();
  await decide(page, () => mark(page, "long-meadow").click());
  await tray(page, "long-meadow", "I 3inf 1cav 1art").click();
  await mark(page, "douane").click();

  await expect(panel(page)).toContainText("A figure must retreat");
  await expect(panel(page).locator(".die")).toHaveCount(14);
  await expect(panel(page).locator(".war-pair")).toHaveCount(3);
  await expect(panel(page)).toContainText("destroys an Infantry Division");
  await expectAccessible(page);
  await decide(page, () => mark(page, "hop-gardens").click());
  await expect(panel(page)).toContainText("Douane holds");
  await button(page, "End activations").click();
  await button(page, "Next").click();
  await decide(page, () => page.locator('[data-action="raise redmouth 1inf"]').click());
  await button(page, "End raising").click();
  await button(page, "Play on").click();
  expect(await nextDecision(page)).toBe("red");
});

test("a grouping that is no corps says why, and a regrouping outlasts a reload", async ({ page }) => {
  await beginGame(page, SKIRMISH, { pair: true });
  await tray(page, "home", "I 2inf 1art 1eng").click();
  for (const _ of [1, 2]) await button(page, "Detach infantry").first().click();
  await expect(panel(page).getByRole("status")).toContainText(/infantry/i);
  await expect(page.locator("[data-target]")).toHaveCount(0);
  await button(page, /^Add infantry/).click();
  await expect(mark(page, "bank")).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await tray(page, "home", "I 1inf 1art 1eng").click();
  await decide(page, () => mark(page, "bank").click());
  await expect(tray(page, "bank", "I 1inf 1art 1eng")).toHaveAttribute("data-spent");
  await expect(page.locator(".war-allowance")).toHaveText("5 activations left");
  await button(page, "Undo").click();
  await expect(tray(page, "home", "I 1inf 1art 1eng")).not.toHaveAttribute("data-spent");
});

test("engineers and second steps are ordered on the map, and a barred way gives its rule", async ({
  page,
}) => {
  await beginGame(page, SKIRMISH, { pair: true });
  await tray(page, "home", "I 2inf 1art 1eng").click();
  await tray(page, "heath", "1inf").click();
  await expect(panel(page).getByRole("alert")).toContainText(/river/);
  await decide(page, () => page.locator('[data-action="fortify home"]').click());
  await expect(page.locator(".war-map")).toContainText("1/3");
  await button(page, "Undo").click();
  await nextDecision(page);
  await tray(page, "home", "I 2inf 1art 1eng").click();
  await decide(page, () => page.locator('[data-action="bridge home heath"]').click());
  await tray(page, "bank", "1cav").click();
  await decide(page, () => mark(page, "field").click());
  await decide(page, () => mark(page, "home").click());
  expect((await record(page)).slice(3)).toEqual([
    "bridge home heath",
    "march bank field 1cav",
    "onward home",
  ]);
});

test("the keyboard gives orders, and hears the odds", async ({ page }) => {
  await beginGame(page, SKIRMISH, { pair: true });
  await nextDecision(page);
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const spoken = page.locator(".board-area [aria-live]");
  await decide(page, () => keys("n", "t", "Enter"));
  await keys("n");
  await expect(panel(page)).toContainText("II Corps at Field");
  await keys("t", "t", "t");
  await expect(spoken).toContainText(/^Heath\. Enter to attack, with a \d+% chance of taking it/);
  await keys("Escape", "ArrowLeft");
  await expect(spoken).toContainText(/^Field\. /);
  await decide(page, () => keys("e", "y"));
  expect((await record(page)).slice(3, 5)).toEqual(["march home field I 2inf 1art 1eng", "end"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first tap on an enemy shows the odds, and the second attacks", async ({ page }) => {
    await beginGame(page, SKIRMISH, { pair: true });
    await tray(page, "field", "II 1inf 2cav").tap();
    await mark(page, "heath").tap();
    await expect(panel(page)).toContainText(/\d+% chance of taking Heath/);
    await expect(panel(page)).toContainText("Red: 5 dice");
    await expect(page.locator(".game")).toHaveAttribute("data-step", "3");
    await expectAccessible(page);
    await decide(page, () => mark(page, "heath").tap());
    expect((await record(page))[3]).toBe("attack field heath II 1inf 2cav");
  });
});
