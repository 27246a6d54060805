// A campaign that remembers: its divisions' names, its own battlefields, and a real table's result by link.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RemoteGame } from "../server/client";
import { Host } from "../server/host";
import { autosave, beginGame, button, expect, fromMenu, openPage, pasteText } from "./support";
import { strip, test } from "./support-afar";

const MAP = `sandtable 1
game campaign
title The Mill
area camp town red
area mill town blue
area city town blue
link mill camp city
place red camp I 5inf
place blue mill 3inf 2art
name-division red camp inf Old Guard
`;
const START = `${MAP}play\nroll 6 1\nfirst\nroll 3\n`;

test("a division is renamed, sent in another's place, and remembered", async ({ page }) => {
  await beginGame(page, START, { pair: true });
  await fromMenu(page, "Roll of honour");
  await button(page, "Rename 5th Foot").click();
  await page.keyboard.type("The <b>Diehards");
  await page.keyboard.press("Enter");
  await expect(button(page, "Rename The <b>Diehards")).toBeVisible();
  await button(page, "Close").click();

  await page.locator('[data-area="camp"] [data-force^="I "]').click();
  await page.getByText("Send another division instead").click();
  await button(page, "The <b>Diehards").click();
  await expect(page.locator(".division-names")).toHaveText("Old Guard, 2nd Foot, 3rd Foot, The <b>Diehards");
  await page.locator('[data-target][data-area="mill"]').click();
  const confirm = button(page, /^Attack /);
  await expect(confirm.or(button(page, "Fight it out"))).toBeVisible();
  if (await confirm.count()) await confirm.click();

  await button(page, "On a real table").click();
  for (const tray of ["1/Old Guard", "2/Old Guard"]) await page.getByLabel(`Lost: ${tray}`).check();
  await button(page, "Enter the result").click();
  await page.locator('input[data-side="red"][name="inf"]').fill("3");
  await page.getByLabel("Blue kept it").check();
  await button(page, "Take it to the map").click();
  await expect(page.getByRole("region", { name: "Log" })).toContainText("in Camp. Old Guard.");
  expect(await autosave(page)).toContain("pick red inf1\nsurvivors red 3inf");
  await page.reload();
  await fromMenu(page, "Roll of honour");
  await expect(page.locator(".honours-lost")).toContainText("Turn 1: Repulsed at Mill on a real table.");
});

test("a report keeps what was typed just before a reload, and a flag follows its army's colours @slow", async ({
  page,
}) => {
  await beginGame(page, START, { pair: true });
  await fromMenu(page, "Battle report");
  await button(page, "Write about the start").click();
  await page.getByLabel("In your own words").fill("At dawn");
  await button(page, "Done").click();
  await button(page, "Write about the start").click();
  await page.getByLabel("In your own words").fill("At dawn we marched.");
  await page.reload();
  await expect(page.locator(".report-own").first()).toContainText("At dawn we marched.");

  await openPage(page, "#/armies");
  await button(page, "Raise a new army").dblclick();
  await button(page, "Navy").first().click();
  const armies = await page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes(":army:") ? text : [])),
  );
  expect(armies).toEqual([expect.stringContaining("flag cross 1c3569 e6b635")]);
});

test("the editor chooses the battles' rules and draws a battlefield @slow", async ({ page }) => {
  await openPage(page, "#/scenario");
  await pasteText(page, MAP);
  await page.getByLabel("Fight its battles under…").selectOption("Few Orders");
  await button(page, "Change it in the editor").click();
  const text = page.locator(".editor textarea").last();
  await button(page, "Battles").click();
  await page.getByLabel("Fight its battles under…").selectOption("Muster Roll");
  await page.getByLabel("A new one, for").selectOption("Mill");
  await button(page, "Draw its battlefield").click();
  const canvas = page.getByRole("application");
  await button(page, "Wood").click();
  await canvas.click();
  await expect(text).toHaveValue(/battle-rules title Muster Roll.*field mill wood f6/s);
  await button(page, "Undo").click();
  await expect(text).not.toHaveValue(/field mill wood/);
  await button(page, "Lake, crag").click();
  await canvas.click();
  await expect(page.getByLabel("Still to mend")).toContainText("nobody can enter the key point");
  await canvas.click();
  await page.getByRole("radio", { name: "Hexes" }).check();
  await page.reload();
  await button(page, "Battles").click();
  await expect(page.getByRole("radio", { name: "Hexes" })).toBeChecked();
  await expect(page.getByLabel("Still to mend")).toHaveText("Ready to play.");
});

test("a friend brings an army, declines a real table's result, and confirms the next @slow", async ({
  page,
  friend,
}) => {
  const data = mkdtempSync(join(tmpdir(), "sandtable-"));
  const host = await Host.start({ data });
  try {
    const { made } = await RemoteGame.create(host.url, `${START}attack camp mill I 4inf\n`);
    for (const [each, token] of [
      [page, made.red],
      [friend, made.blue],
    ] as const) {
      await each.goto(`${host.url}?pace=none#/remote/${made.id}/${token}`);
      if (each === friend) {
        await friend.getByText("Bring your own army").click();
        await button(friend, "New army").click();
        await button(friend, "Done").click();
      }
      await button(each, "Take this seat").click();
      await expect(each.locator(".game")).toBeVisible();
    }
    await expect(page.locator(".game")).toContainText("My army");
    const propose = async (left: string) => {
      await button(page, "Enter the result").click();
      await page.locator('input[data-side="red"][name="inf"]').fill(left);
      await page.getByLabel("My army kept it").check();
      await button(page, "Send it to be confirmed").click();
      await expect(button(page, "Withdraw it")).toBeVisible();
    };
    await button(page, "On a real table").click();
    await page.getByLabel("Lost: 1/Old Guard").check();
    await page.reload();
    await button(page, "On a real table").click();
    await expect(page.getByLabel("Lost: 1/Old Guard")).toBeChecked();
    await propose("4");
    await button(friend, "Decline it").click();
    await button(page, "On a real table").click();
    await propose("3");
    await friend.reload();
    await expect(strip(friend)).toHaveText("A result to confirm.");
    await button(friend, "Confirm the result").click();
    // A phone keeps its log behind a button.
    await button(friend, "Log").click();
    for (const each of [page, friend])
      await expect(each.getByRole("region", { name: "Log" })).toContainText("in Camp. Old Guard.");
  } finally {
    await host.stop();
    rmSync(data, { recursive: true });
  }
});
