// A game remembers who plays it and what has been entered, and there is always a way back to it.
import type { Page } from "@playwright/test";
import {
  autosave,
  beginGame,
  button,
  expect,
  nextDecision,
  openPage,
  pasteText,
  savedFile,
  test,
} from "./support";
import { press, travelAndPress } from "./support-pointer";

const WAR = `sandtable 1
game marnon
title The Mill
orders blue Keep the mill.
area home town red
area camp open red
area mill town blue
area city town blue
link camp home mill
link city mill
place red camp I 3inf
place blue mill 3inf
`;
const OFFER = `${WAR.replace("game marnon", "game campaign")}play\nroll 6 1\nfirst\nroll 3\nattack camp mill I 3inf\n`;

const tick = (page: Page, label: string) =>
  travelAndPress(page, page.getByLabel(label, { exact: true }).first());
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

async function fromMenu(page: Page, name: string): Promise<void> {
  await travelAndPress(page, page.locator(".menu summary"));
  await travelAndPress(page, page.locator(".menu-list").getByText(name, { exact: true }));
}

test("the players follow a game everywhere, and a mistyped die is put right", { tag: "@slow" }, async ({
  page,
}) => {
  const expectLineup = () =>
    expect(page.locator("label:has(input:checked)")).toHaveText([
      "A campaign",
      "You and the computer",
      "Blue",
      "Marshal",
      "3 seconds",
      "Umpire a game with real figures",
      "Both",
    ]);
  await openPage(page, "#/scenario");
  await pasteText(page, WAR);
  await expect(page.locator(".scenario")).not.toContainText("Keep the mill");
  for (const label of ["A campaign", "Blue", "Marshal", "3 seconds", "Umpire a game with real figures"])
    await tick(page, label);
  await expect(page.locator(".scenario")).toContainText(/Keep the mill.*Begin/);
  // What was last chosen must not stand in for what the game remembers.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expectLineup();
  await press(page, "Begin");

  await expect(page.locator(".dice-fallen")).toHaveText("Red: 0 of 1Blue: 0 of 1");
  await press(page, "a 1");
  await page.reload();
  await expect(page.locator(".dice-fallen")).toHaveText("Red: 1 of 1Blue: 0 of 1");
  await press(page, "a 5");
  await press(page, "Done");
  await nextDecision(page);
  await press(page, "Correct die 2, a 5");
  await travelAndPress(page, page.getByRole("dialog").getByRole("button", { name: "a 6" }));
  await expect.poll(() => autosave(page)).toMatch(/\ngame campaign\n[^#]*\nplay\nroll 1 6\n$/);

  await fromMenu(page, "Overrule");
  await travelAndPress(page, page.locator('[data-choose="mill"]'));
  await press(page, "Cavalry: one more");
  await expect.poll(() => autosave(page)).toContain("\numpire place blue mill 1cav\n");
  await press(page, "Back to the game");

  const file = await savedFile(page);
  await fromMenu(page, "Look back");
  await press(page, "Play on from here");
  await expectLineup();
  await travelAndPress(page, link(page, "Back to your game"));
  await fromMenu(page, "Resign");
  await press(page, "Resign for Blue");
  await press(page, "Play again");
  await expectLineup();
  await openPage(page, "#/scenario");
  await pasteText(page, file);
  await expect(page.getByText("Play goes on from")).toBeVisible();
  await expectLineup();
});

test("the way back outlasts the rulebook's length, a replay and a reload", { tag: "@slow" }, async ({
  page,
}) => {
  await beginGame(page, OFFER, { pair: true });
  await nextDecision(page);
  const address = page.url();
  await fromMenu(page, "Review the game");
  await press(page, "Open this position");
  await expect(link(page, "Back to your game")).toBeVisible();
  await press(page, "Play on from here");
  await expect(page.getByLabel("Two at this screen")).toBeChecked();
  await page.goBack();
  await fromMenu(page, "Rules");
  await page.reload();
  await travelAndPress(page, page.locator(".rulebook-contents ol a").last());
  await expect(link(page, "Back to your game")).toBeInViewport();
  await travelAndPress(page, link(page, "Back to your game"));
  await expect(page).toHaveURL(address);
});

test("the sheet keeps its ticks, they say who held the field, and no dice are shown", {
  tag: "@slow",
}, async ({ page }) => {
  await beginGame(page, OFFER, { pair: true });
  const trays = page.getByLabel(/^Lost: Blue's/);
  await press(page, "On a real table");
  for (const tray of await trays.all()) await travelAndPress(page, tray);
  await press(page, "Close");
  await page.reload();
  await press(page, "On a real table");
  for (const tray of await trays.all()) await expect(tray).toBeChecked();
  await press(page, "Enter the result");
  await expect(page.getByLabel("Red took it")).toBeChecked();
  await press(page, "Take it to the map");
  await expect(page.getByText("Red carried the field, on a real table")).toBeVisible();
  // Any later step puts the account away, and must not bring the attack's dice back.
  await pasteText(page, `${await autosave(page)}umpire funds red 1\n`);
  await press(page, "Begin");
  await nextDecision(page);
  await expect(page.locator(".panel-area")).not.toContainText(/\d dice/);
});

test("a battle stays handed over after a reload", async ({ page }) => {
  // Beside a real table each order waits, so the battle cannot end before the reload.
  await beginGame(
    page,
    `${OFFER.replace("\ntitle", "\n# players: red human, blue recruit, real dice both\ntitle")}fight\n`,
  );
  await press(page, "Hand to computer");
  await expect(button(page, "Take command")).toBeVisible();
  await page.reload();
  await expect(button(page, "Take command")).toBeVisible();
});

test("everything is saved to one file, and comes back to an empty browser", async ({ page }, info) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(sessionStorage.setItem("asked", "yes"));
  });
  await beginGame(page, OFFER, { pair: true });
  await fromMenu(page, "Leave the table");
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("yes");
  await press(page, "Back up or restore");
  await page.evaluate(() => localStorage.setItem("sandtable:setting:theme", "dark"));
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save everything")]);
  await download.saveAs(info.outputPath("backup.json"));
  await page.evaluate(() => localStorage.clear());
  await page.getByLabel("Restore from such a file").setInputFiles(info.outputPath("backup.json"));
  await expect(page.getByLabel("Notices")).toContainText("Restored: 1.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const row = page.locator(".game-row");
  await expect(row).toContainText(/The Mill.*Two players.*Turn 1 of 20 · .*\d{4}/);
  await expect(row.locator(".game-row-picture > svg")).toBeVisible();
});
