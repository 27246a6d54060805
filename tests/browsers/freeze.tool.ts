// Uses every part of the page that stores anything, and writes what it stored for later releases to open.
// It follows tests/fixtures/freeze.ts, whose games and server it uses.
import { readFileSync, writeFileSync } from "node:fs";
import { button, expect, fromMenu, nextDecision, pasteText, test } from "../e2e/support";
import { writeNote } from "../e2e/support-afar";
import { serveFrozen } from "../e2e/support-releases";

const folder = `tests/fixtures/${process.env.RELEASE}`;
const read = (name: string) => readFileSync(`${folder}/${name}`, "utf8");

test("the browser's storage", async ({ page }) => {
  const host = await serveFrozen(folder);
  const choose = async (...labels: string[]) => {
    for (const label of labels) await page.getByLabel(label, { exact: true }).last().check();
  };
  const begin = async (name: string, ...labels: string[]) => {
    await pasteText(page, read(name));
    await choose(...labels);
    await button(page, "Begin").click();
    await nextDecision(page);
  };
  try {
    await page.goto(`${host.url}#/scenario/first-contact`);
    await choose("Watch two computers", "Veteran");
    await begin("frontier.sand", "Marshal", "3 seconds");
    await fromMenu(page, "Settings and keys");
    await choose("None", "Dark");
    await begin("campaign.sand", "Two at this screen", "Umpire a game with real figures");
    await begin("marnon.sand", "Two at this screen");
    const detach = button(page, "Detach infantry").first();
    while (!(await detach.isVisible())) await page.getByRole("application").press("n");
    await detach.click();

    await pasteText(page, read("frontier.sand"));
    await button(page, "Play by e-mail").click();
    await writeNote(page, "À toi.");
    await pasteText(page, read("frontier.sand"));
    await button(page, "Change it in the editor").click();
    const text = page.getByLabel("The scenario as text");
    await text.fill(`${await text.inputValue()}wod a1 # still to be mended\n`);

    await pasteText(page, readFileSync("bench/rules/shield-wall.rules", "utf8"));
    await button(page, "Keep it").click();
    await page.goto(`${host.url}#/armies`);
    await button(page, "Raise a new army").click();
    await page.getByLabel("Name", { exact: true }).fill("Verdany");
    await button(page, "Done").click();
    await page.goto(`${host.url}#/lab`);
    await page.getByText("200", { exact: true }).click();
    await button(page, /^Play/).click();
    await expect(button(page, "Save the games for a spreadsheet")).toBeVisible();

    // As the maker of a game arrives at its table: with the friend's token in the history's entry.
    const [{ made }] = JSON.parse(read("server.json"));
    await page.evaluate(({ id, red, blue }) => history.replaceState(blue, "", `#/remote/${id}/${red}`), made);
    await page.reload();
    await expect
      .poll(() => page.evaluate(() => JSON.stringify(localStorage)))
      .toMatch(/commitment\\":.*seen\\":/);

    const entries = await page.evaluate(() => Object.entries(localStorage).sort());
    writeFileSync(`${folder}/browser.json`, `${JSON.stringify(Object.fromEntries(entries), null, 1)}\n`, {
      flag: "wx",
    });
  } finally {
    await host.stop();
  }
});
