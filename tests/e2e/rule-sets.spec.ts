import { button, expect, expectAccessible, openPage, test } from "./support";

const DUEL = `sandtable 1\ngame frontier\nboard 3 4\nlimit 3\nobjective b2 1
piece red infantry b1 north\npiece blue infantry b4 south\nstrength any 3\n`;

test("the lab compares house rules with the published ones, and sweeps a number in them", async ({
  page,
}) => {
  await openPage(page, "#/lab");
  await button(page, "Choose another…").click();
  await page
    .getByLabel("Open a file of your own")
    .setInputFiles({ name: "mine.sand", mimeType: "text/plain", buffer: Buffer.from(DUEL) });
  await page.getByText("200", { exact: true }).click();
  await button(page, "Compare with the published rules").click();
  await expect(page.locator(".lab-wins b")).toHaveText(["The published rules", "House rules"]);
  await expect(page.getByText(/^Pieces lost in a game/)).toHaveCount(2);
  await expect(button(page, "Save the games for a spreadsheet")).toBeVisible();

  await page.reload();
  await expect(page.getByLabel("Compare with").locator("option:checked")).toHaveText("House rules");
  await page.getByText("Try out a number in the rules").click();
  await button(page, "Try each value").click();
  await button(page, "Play and compare").click();
  await expect(page.locator(".lab-wins b").last()).toHaveText("Strength of any troop: 5");
  await expectAccessible(page);
});

test("the calculator offers what the chosen rules have a use for", async ({ page }) => {
  await openPage(page, "#/calculator");
  await expect(page.getByText("Strength already lost")).toHaveCount(0);
  await page.getByLabel("Rules").selectOption({ label: "Muster Roll" });
  await page.getByText("Shooting", { exact: true }).click();
  await expect(page.getByRole("region", { name: "The odds" })).toContainText("4 dice");
  await page.getByLabel("Rules").selectOption({ label: "The published rules" });
  await expect(page.getByRole("region", { name: "The attacker", exact: true })).toBeVisible();
});
