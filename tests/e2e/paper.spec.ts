// The battle report and print-and-play, with markup in every text that a scenario can hold.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { Host } from "../server/host";
import { button, expect, expectAccessible, openPage, PHONE, pasteText, test } from "./support";

const MARKUP = `</script></title></style><img src=x> & "so"`;
const TEXTS = ["title", "side red", "briefing", "orders blue", "credit"]
  .map((key) => `${key} ${MARKUP}`)
  .join("\n");

const BATTLE = `sandtable 1
game frontier
${TEXTS}
option walls cover
board 4 4
limit 1
wood a4
label b3 ${MARKUP}
piece red infantry b1 north
name b1 ${MARKUP}
piece blue infantry b3 south
`;
const FOUGHT = `${BATTLE}play\nroll 6 1\nmove b1 b2 north\nnote red ${MARKUP}\nend\nattack b2\nroll 1 6\n`;

const front = (game: string) => `sandtable 1
game ${game}
${TEXTS}
limit 1
area home town red
area camp open red
area mill town blue
area city town blue
name camp ${MARKUP}
link camp home mill
link city mill
place red camp I 4inf
place blue mill 3inf
play
roll 6 1
first
roll 1
attack camp mill I 4inf
`;

const output = (args: string[], input: string) =>
  execFileSync("build/sandtable", args, { input, encoding: "utf8" });

const finished = (file: string) =>
  output(["selfplay", "-", "--red", "recruit", "--blue", "recruit", "--seed", "1"], file);

async function openWritten(page: Page, args: string[], file: string): Promise<void> {
  const path = test.info().outputPath("written.html");
  output([...args, "-", "-o", path], file);
  await page.goto(pathToFileURL(path).href);
}

async function saved(page: Page, control: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

const sheetsIn = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;

test("a served report saves as PNG, SVG and plain HTML, each whole by itself", async ({ page }) => {
  const data = mkdtempSync(join(tmpdir(), "sandtable-"));
  const host = await Host.start({ data });
  try {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(`${host.url}#/scenario`);
    await expect(page.locator("h1")).toBeAttached();
    await pasteText(page, finished(FOUGHT));
    await page.getByRole("dialog").getByRole("button", { name: "Battle report" }).click();
    await expect(page.getByRole("heading", { name: "The turning points" })).toBeVisible();
    await expectAccessible(page);
  } finally {
    await host.stop();
    rmSync(data, { recursive: true });
  }
  const png = readFileSync(await saved(page, button(page, /^Save as PNG.*Sequence 1$/)));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1600,
    1600,
  ]);
  const svg = await saved(page, button(page, /^Save as SVG.*Sequence 1$/));
  const plain = await saved(page, button(page, "Save as plain HTML"));

  await page.goto(pathToFileURL(svg).href);
  await expect(page.locator("text", { hasText: MARKUP })).toHaveCount(1);
  await expect(page.locator("rect").first()).toHaveCSS("fill", "rgb(242, 231, 201)");
  await expect(page.locator("[class], [style], parsererror")).toHaveCount(0);

  await page.goto(pathToFileURL(plain).href);
  await expect(page).toHaveTitle(MARKUP);
  await expect(page.locator("h1")).toHaveText(MARKUP);
  await expect(page.locator("blockquote")).toContainText(MARKUP);
  await expect(page.locator("script, img, button, input, link")).toHaveCount(0);
  await expect(page.locator(".report-map")).toHaveCount(2);
  await expect(page.locator("rect.fr-paper")).toHaveCSS("fill", "rgb(242, 231, 201)");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the command's report of a campaign has its battle inside the war", { tag: "@slow" }, async ({
    page,
  }) => {
    await openWritten(page, ["report"], finished(`${front("campaign")}fight\n`));
    await expect(page.locator("h1")).toHaveText(MARKUP);
    await expect(page.locator(".report-round .report-battle > h3")).toHaveText("The Battle of Mill");
    await expect(page.locator(".report-battle .fr-cross").first()).toBeAttached();
    await expect(page.locator("img")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await expectAccessible(page);
  });
});

test("a battle prints a page to a sheet on A4 and Letter, with its squares at their true size", async ({
  page,
}) => {
  await openPage(page, "#/scenario");
  await pasteText(page, BATTLE);
  await button(page, "Print and play").click();
  await expect(page.locator(".print-tools [role=status]")).toContainText(
    "12 by 12 in, in 4 tiles. Print about 9 pages",
  );
  await expect(page.locator(".print-rules")).toContainText("-1 power for the leader, over a wall.");
  await expect(page.getByRole("rowheader", { name: MARKUP })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) expect(sheetsIn(await page.pdf({ format }))).toBe(9);

  await page.getByLabel("Square size").fill("9");
  await expect(page.locator(".print-tools [role=status]")).toHaveText(
    "Square size must be from 0.59 to 6 in.",
  );
  await expect(button(page, "Print")).toBeDisabled();
  await page.getByLabel("Square size").fill("1.5");
  await page.emulateMedia({ media: "print" });
  // The board is 100 units to a square, and a CSS inch is 96 pixels.
  const square = await page
    .locator(".print-tile use")
    .evaluate((use: SVGUseElement) => (use.getScreenCTM()?.a ?? 0) * 100);
  expect(square / 96).toBeCloseTo(1.5, 2);
});

test("the command's sheets for a campaign keep each book of rules to one page", { tag: "@slow" }, async ({
  page,
}) => {
  await openWritten(page, ["print", "--size", "300mm"], front("campaign"));
  await expect(page.getByLabel("Map width")).toHaveValue("300");
  await expect(page.getByRole("rowheader", { name: MARKUP })).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  const overflows = await page
    .locator(".print-rules")
    .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth + 1));
  expect(overflows).toEqual([false, false, false]);
  expect(sheetsIn(await page.pdf({ format: "Letter" }))).toBe(await page.locator(".print-page").count());
});
