// A campaign turn through each of the three ways to settle an attack.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import {
  beginGame,
  button,
  expect,
  expectAccessible,
  fromMenu,
  nextDecision,
  savedFile,
  test,
} from "./support";

const FRONT = `sandtable 1
game campaign
title Three attacks
area home town red
area camp open red
area north open blue
area mill town blue
area south woods blue
area city town blue
link camp home north mill south
link city north mill south
place red camp I II III 12inf
place blue north 3inf
place blue mill 2inf 1art
place blue south 3inf
play
roll 6 1
first
roll 3
`;

async function attack(page, leader, area) {
  await page.locator(`[data-area="camp"] [data-force^="${leader} "]`).click();
  await page.locator(`[data-target][data-area="${area}"]`).click();
  const confirm = button(page, /^Attack /);
  await expect(confirm.or(button(page, "Fight it out"))).toBeVisible();
  if (await confirm.count()) await confirm.click();
}

/** Makes any retreats, until red may give its next order. */
async function settle(page) {
  const retreat = page.locator('[data-target="retreat"]').first();
  await expect(retreat.or(button(page, "End activations"))).toBeVisible();
  while (await retreat.count()) {
    const step = await page.locator(".game").getAttribute("data-step");
    await retreat.click();
    await page.locator(`.game:not([data-step="${step}"])[data-deciding]`).waitFor();
  }
}

test("attacks go to a real table, to the dice and to the field", async ({ page }) => {
  await beginGame(page, `${FRONT}attack camp mill I 3inf\n`, { pair: true });

  await button(page, "On a real table").click();
  const dialog = page.getByRole("dialog", { name: "The Battle of Mill" });
  await expect(dialog.getByRole("row", { name: /2\/3rd Foot/ })).toBeVisible();
  await expectAccessible(page);
  const [red, blue] = [0, 1].map((side) => dialog.getByLabel("Infantry").nth(side));
  await expect(dialog.getByText(/lost \d of your 7, which costs you 1 figure on the map/)).toBeVisible();
  for (const tray of await dialog.getByLabel(/^Lost: Red's/).all()) await tray.check();
  await button(page, "Enter the result").click();
  // Broken for nothing: the attackers pay their whole stake, and are routed.
  await expect(red).toHaveValue("2");
  await expect(blue).toHaveValue("2");
  await expect(dialog.getByLabel("Attackers routed")).toBeChecked();
  await red.fill("4");
  await blue.fill("1");
  await button(page, "Back to the sheet").click();
  await button(page, "Enter the result").click();
  await dialog.getByLabel("Red took it").check();
  await button(page, "Take it to the map").click();
  await expect(dialog.getByRole("alert")).toContainText("cannot have 4 Infantry Divisions left: 3 went in");
  await expect(blue).toHaveValue("1");
  await red.fill("2");
  await button(page, "Take it to the map").click();
  await expect(page.getByText("Red carried the field, on a real table")).toBeVisible();
  await settle(page);

  await attack(page, "II", "north");
  await button(page, "Throw the dice").click();
  await settle(page);

  await attack(page, "III", "south");
  await button(page, "Fight it out").click();
  await expect(page.locator(".battle-banner")).toContainText("The Battle of South");
  await nextDecision(page);
  await page.reload();
  await expect(page.locator(".log-area")).toContainText("of the enemy's trays out of action");
  await button(page, "Hand to computer").click();
  await expect(page.locator(".battle-account")).toContainText("The Battle of South");
  await expect(page.locator(".panel-area")).not.toContainText(/\d dice/);
  await settle(page);

  const file = await savedFile(page);
  expect(file).toContain("\nsurvivors red 2inf blue 1inf 1art held red\n");
  expect(file).toMatch(/\nattack camp north II .*\ndice\nroll /);
  expect(file).toMatch(/\nfight\nbattle sandtable 1\n[\s\S]*\nbattle play\n[\s\S]*\nmove /);

  await fromMenu(page, "Campaign diary");
  await expect(page.locator(".diary > li")).toHaveText([
    /on a real table/,
    /attack on North.*by the dice/,
    /Battle of South/,
  ]);
  await button(page, /^Replay/).click();
  await expect(page.locator(".battle-banner")).toContainText("The Battle of South");
  await expect(button(page, "Back to the game")).toBeVisible();
  await expect(page.locator(".prompt")).not.toContainText(/to (fire|move|deploy):/);
});

test("the command's sheet opens offline, and the largest battle prints on one page", async ({
  page,
}, info) => {
  const path = info.outputPath("sheet.html");
  const largest = FRONT.replace("12inf", "4inf 2cav 2art 1eng").replace("2inf 1art", "I II 9inf 4cav 2art");
  execFileSync("build/sandtable", ["sheet", "-", "-o", path], {
    input: `${largest}attack camp mill I 4inf 2cav 2art 1eng\n`,
  });
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("heading", { name: "The Battle of Mill" })).toBeVisible();
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
