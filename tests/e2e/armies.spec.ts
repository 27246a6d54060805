// A player's own army, from its making to the report of its battle.
import { readFileSync } from "node:fs";
import { button, expect, fromMenu, nextDecision, openPage, pasteText, test } from "./support";

const BATTLE = `sandtable 1
game frontier
board 4 4
piece red infantry b1 north
piece blue infantry c4 south
`;

test("an army with a picture is raised and fielded, and its report keeps a paragraph and a photograph", async ({
  page,
}) => {
  await openPage(page, "#/scenario");
  const picture = { name: "own.png", mimeType: "image/png", buffer: await page.screenshot() };
  await pasteText(page, BATTLE);
  await page.getByLabel("Two at this screen").check();
  await page.getByText("Play with your own armies").click();
  await button(page, "New army").first().click();
  await page.getByLabel("Name", { exact: true }).fill("Verdany <b>");
  await page.getByRole("radio", { name: "Troops" }).check();
  const chooser = page.getByLabel("Or a picture of your own");
  await chooser.setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from("<svg/>") });
  await expect(page.getByRole("alert")).toContainText("choose a JPEG");
  await chooser.setInputFiles(picture);
  await expect(page.getByAltText("Your own figure")).toHaveJSProperty("naturalWidth", 160);
  await page.getByLabel("Their regiments' names").fill("Green Guards");
  await page.getByLabel("Show their names").check();
  await button(page, "Done").click();
  await button(page, "Begin").click();
  await nextDecision(page);
  const tray = page.locator('[data-piece="b1"]');
  await expect(tray.locator(".fr-base")).toHaveCSS("fill", "rgb(31, 92, 56)");
  await expect(tray).toContainText("Green Guards");
  await expect(tray.locator("image")).toBeAttached();

  await fromMenu(page, "Battle report");
  await button(page, "Write about sequence 1").click();
  await page.getByLabel("In your own words").fill("It rained <i>hard</i>.");
  await page.getByLabel("Add a photograph").setInputFiles(picture);
  await page.getByLabel("Caption of photograph 1").fill("The Guards");
  await button(page, "Done").click();
  const saves = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.includes(":game:")),
  );
  expect(saves.map(([, text]) => text.includes("report-photo 1 photo-1 The Guards"))).toEqual([true]);
  await page.reload();
  await expect(page.locator(".report-photographs img")).toHaveJSProperty("naturalWidth", 1000);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as plain HTML").click(),
  ]);
  const saved = readFileSync(await download.path(), "utf8");
  for (const part of ["It rained &lt;i&gt;hard", 'src="data:image/jpeg', "--red-tray: #1f5c38"])
    expect(saved).toContain(part);
});
