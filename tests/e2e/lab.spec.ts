import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, openPage, PHONE, test } from "./support";
import { pause, pressTwice, travelAndPress } from "./support-pointer";

const PROGRAM = fileURLToPath(new URL("../../build/sandtable", import.meta.url));

const lab = (...options: string[]) => execFileSync(PROGRAM, ["lab", ...options], { encoding: "utf8" });

const UNEVEN = `sandtable 1\ngame frontier\ntitle A <b>duel</b>\nboard 3 3\nlimit 9\nblocked b1:b3 a3 c2
troop post infantry move 0 power 1\ntroop king command move 0 power 1
piece red post a1 north\npiece blue post a2 south\npiece red king c1 north\npiece blue king c3 south
objective c1 2 red\nobjective c3 1 blue\n`;

async function saved(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

async function setSeed(page: Page, seed: string): Promise<void> {
  await page.getByText("Players and dice").click();
  await page.getByRole("textbox", { name: /^Seed/ }).fill(seed);
}

async function choose(page: Page, title: string): Promise<void> {
  await button(page, "Choose another…").click();
  await pause(page);
  await travelAndPress(page, button(page, title));
}

async function openFile(page: Page, text: string): Promise<void> {
  await button(page, "Choose another…").click();
  await page
    .getByLabel("Open a file of your own")
    .setInputFiles({ name: "mine.sand", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("a changed rule and force give the command line's games, and one can be watched", {
  tag: "@slow",
}, async ({ page }) => {
  await openPage(page, "#/lab");
  await choose(page, "The Border War");
  await page.getByText("Forces and aims").click();
  const shorter = button(page, /^A limit of/).first();
  const limit = `limit ${(await shorter.innerText()).match(/\d+/)}`;
  await shorter.click();
  await page.getByText("Rule options").click();
  await page.getByLabel("Nobody is routed").check();
  await setSeed(page, "12");
  await page.getByLabel("200", { exact: true }).check();
  await button(page, "Play and compare").click();

  const study = ["border-war", "--seed", "12", "--games", "200", "--with", limit, "--with", "option rout no"];
  const unlabelled = (csv: string) => csv.replace(/^\uFEFF/, "").replace(/"[^"]*limit[^"]*"/g, "");
  const csv = await saved(page, "Save the games for a spreadsheet");
  expect(unlabelled(csv)).toBe(unlabelled(lab(...study, "--csv")));
  const { summary } = JSON.parse(lab(...study, "--json")).variants[0].difference;
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(summary);
  await expectAccessible(page);

  await expect(page.locator(".lab-heat dt").filter({ hasText: /^Long Meadow$/ })).toBeVisible();
  await button(page, "A win for Azuria").click();
  await expect(page.locator(".game")).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(summary);
  await expect(page.locator(".lab-variant")).toContainText("Nobody is routed");
  expect(await saved(page, "Save the games for a spreadsheet")).toBe(csv);
  await expect(page.getByText("even: 45% to 55%")).toBeHidden();
  await travelAndPress(page, page.getByText("The statistics"));
  await expect(page.getByText("even: 45% to 55%")).toBeVisible();

  await page.evaluate(() => localStorage.setItem("sandtable:lab", '{"version":1,"variation":7}'));
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 })).toContainText("club nights");
});

test("a stopped study is exactly a shorter one", async ({ page }) => {
  await openPage(page, "#/lab");
  await choose(page, "The First Marnon War");
  await setSeed(page, "4");
  await page.getByLabel("10,000").check();
  await button(page, "Play the games").click();
  await expect(page.getByText(/^\d+ won by/).first()).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText("The study was stopped early")).toBeVisible();
  const csv = (await saved(page, "Save the games for a spreadsheet")).slice(1);
  const games = csv.trimEnd().split("\n").length - 1;
  expect(csv).toBe(lab("marnon-1869", "--seed", "4", "--games", `${games}`, "--skip-still", "--csv"));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("bad input is explained, and a file of one's own is made even and kept", { tag: "@slow" }, async ({
    page,
  }) => {
    await openPage(page, "#/lab");
    await openFile(page, UNEVEN);
    await expect(page.locator(".lab-title")).toHaveText("A <b>duel</b>");
    await openFile(page, UNEVEN.replace("limit", "limt"));
    await expect(page.getByRole("alert")).toContainText("Line 5");
    await button(page, "Close").click();
    await page.getByText("Change a line of its file").click();
    await page.getByLabel("A line as in").fill("limit 0");
    await button(page, "Put it in").click();
    await expect(page.getByRole("alert").last()).toContainText("'limit 0'");

    await setSeed(page, "1");
    await button(page, "Make it even").click();
    await expect(page.getByRole("heading", { level: 2 })).toContainText("1 change brings it near even");
    expect(await saved(page, "Save it as a file")).toMatch(/c1 (\d) red\nobjective c3 \1/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);

    await pressTwice(page, button(page, "Keep it with your scenarios"));
    await page.reload();
    await expect(page.getByRole("heading", { level: 2 })).toContainText("1 change brings it near even");
    await expect(page.getByText("It is kept with your scenarios")).toBeVisible();
    await button(page, "Choose another…").click();
    const row = page.getByRole("listitem").filter({ hasText: "(evened)" });
    await expect(row).toContainText(/9 sequences · .*20\d\d/);
    await expect(row.locator("svg").first()).toBeVisible();
    await travelAndPress(page, row.getByRole("button"));
    await expect(page.locator(".lab-title")).toHaveText("A <b>duel</b> (evened)");
  });
});

test("-o writes a page that opens on the study", async ({ page }, info) => {
  const path = info.outputPath("study.html");
  const study = ["first-contact", "--seed", "2", "--games", "30", "--sweep", "option walls"];
  const { variants } = JSON.parse(lab(...study, "--json", "-o", path));
  await page.goto(pathToFileURL(path).href);
  await expect(page.locator(".lab-wins")).toHaveCount(4);
  await page.getByLabel("The detail of").selectOption({ index: 3 });
  await page.getByLabel("What the map shows").selectOption("Where the fights are");
  const [hottest] = variants[2].places.sort(
    (a: { fights: number }, b: { fights: number }) => b.fights - a.fights,
  );
  await expect(page.locator(".lab-heat dt").first()).toHaveText(hottest.name);
  await expect(page.getByRole("img", { name: /^Where the fights are/ })).toBeVisible();
  await page.getByLabel("Or game number").fill("17");
  await button(page, "Watch it").click();
  await expect(page.locator(".game")).toBeVisible();
});
