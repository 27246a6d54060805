// Every screen and dialog, as the server sends it under its content security policy, through axe in both themes.
// SHOTS=FOLDER also saves a picture of each.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { PROGRAM } from "../cli/program";
import { button, expect, fromMenu, nextDecision, PHONE, pasteText, test } from "../e2e/support";
import { march, plainLetter, WAR, writeNote } from "../e2e/support-afar";
import { clickSquares, hoverSquare, skirmish } from "../e2e/support-frontier";
import { endPhase } from "../e2e/support-pointer";
import { Host } from "../server/host";
import { shipped } from "./support-adviser";

const BATTLE = skirmish(
  "board 5 6; limit 1; hill 1 b4; wood e3; objective d2 2; piece red infantry b2 north;" +
    "piece red field-gun d1 north; piece blue native-infantry b4 south; piece blue infantry d5 south",
);
const FRONT = `${WAR.replace("west 1inf", "west I 2inf 1cav 1eng").replace("gate 1inf", "gate 1inf 1cav").replace("limit 1", "limit 2")}`;
const CAMPAIGN = `${FRONT.replace("game marnon", "game campaign").replace("gate 1inf", "gate 3inf")}attack west gate I 2inf 1cav 1eng\n`;

const run = (input: string, ...words: string[]) => execFileSync(PROGRAM, words, { input, encoding: "utf8" });
const finished = (file: string) =>
  run(file, "selfplay", "-", "--red", "recruit", "--blue", "recruit", "--seed", "1");

let data: string;
let host: Host;

test.beforeAll(async () => {
  data = mkdtempSync(join(tmpdir(), "sandtable-"));
  host = await Host.start({ data });
});

test.afterAll(async () => {
  await host.stop();
  rmSync(data, { recursive: true });
});

async function faultsIn(page: Page, colorScheme: "dark" | "light"): Promise<string[]> {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  // The themes differ only in colour.
  if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
  return (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

async function check(page: Page, name: string): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    expect.soft(await faultsIn(page, colorScheme), `${name}, ${colorScheme}`).toEqual([]);
    if (process.env.SHOTS)
      await page.screenshot({ path: join(process.env.SHOTS, `${name}, ${colorScheme}.png`) });
  }
  const spill = await page.evaluate(() => document.documentElement.scrollWidth);
  expect
    .soft(spill, `${name} needs no sideways scrolling`)
    .toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

async function checkDialog(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("dialog")).toBeVisible();
  await check(page, name);
  await page.keyboard.press("Escape");
}

async function checkMenu(page: Page, prefix: string, ...items: string[]): Promise<void> {
  for (const item of items) {
    await fromMenu(page, item);
    await checkDialog(page, `${prefix} ${item}`);
  }
}

async function visit(page: Page, address: string, file?: string): Promise<void> {
  await page.goto(`${host.url}?seed=1&pace=none#/${address}`);
  await expect(page.locator("h1")).toBeAttached();
  if (file) await pasteText(page, file);
}

async function begin(page: Page, file: string): Promise<void> {
  await visit(page, "scenario", file);
  await page.getByLabel("Two at this screen").check();
  await button(page, "Begin").click();
  await nextDecision(page);
}

test("the policy is in force, and the fixture would hear of a breach", async ({ context }) => {
  const page = await context.newPage();
  await visit(page, "scenario");
  const complaint = page.waitForEvent("console", (message) => message.type() === "error");
  await page.evaluate(() => document.head.appendChild(document.createElement("style")).append("p{}"));
  expect((await complaint).text()).toContain("Content Security Policy");
});

test("a fault in only the dark theme would be found", async ({ page }) => {
  await visit(page, "nowhere");
  await page.locator("main p").evaluate((words) => words.style.setProperty("color", "#444"));
  expect(await faultsIn(page, "light")).toEqual([]);
  expect(await faultsIn(page, "dark")).toEqual([expect.stringMatching(/^color-contrast/)]);
});

test("the start, with each kind of list", async ({ page }) => {
  await begin(page, BATTLE);
  await page.evaluate(() => localStorage.setItem("sandtable:game:torn", '{"file":"sandt'));
  await visit(page, "scenario", WAR);
  await button(page, "Play by e-mail").click();
  await visit(page, "");
  await check(page, "start");
  for (const name of ["Open a game", "Settings", "Delete A damaged autosave", /^Forget/]) {
    await button(page, name).click();
    await checkDialog(page, `start ${String(name).replace(/\W+/g, " ")}`);
  }
  await visit(page, "game/torn");
  await check(page, "damaged");
  await visit(page, "nowhere", "no game");
  await check(page, "lost, with a notice");
});

test("a scenario, Surprise me, the calculator and the rulebooks", async ({ page }) => {
  await visit(page, "scenario/crossing-the-vell");
  await page.getByLabel("Marshal").check();
  await page.getByLabel("Umpire a game with real figures").check();
  await check(page, "scenario");
  for (const address of [
    "surprise/frontier/any/any/1",
    "surprise/marnon/any/any/1",
    "rules/frontier",
    "rules/marnon",
    "rules/campaign",
    "calculator",
  ]) {
    await visit(page, address);
    await check(page, address.split("/").slice(0, 2).join(" "));
  }
  await page.getByLabel("An attack on the map").check();
  await check(page, "calculator marnon");
});

test("a battle, its menu, its end and its replay", async ({ page }) => {
  await begin(page, BATTLE);
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toBeVisible();
  await check(page, "battle fire");
  await begin(page, `${BATTLE}play\nend\nroll 6 1\n`);
  await clickSquares(page, "b2");
  await hoverSquare(page, "b3");
  await check(page, "battle move");
  await page.locator(".menu summary").click();
  await check(page, "battle menu");
  await page.keyboard.press("Escape");
  await checkMenu(
    page,
    "battle",
    "Briefing",
    "The board in words",
    "Change players",
    "Resign",
    "Settings and keys",
  );
  await pasteText(page, finished(BATTLE));
  await checkDialog(page, "battle end");
  await button(page, "Step through").click();
  await button(page, "One step on").click();
  await check(page, "replay");
});

test("a war, at each kind of decision", async ({ page }) => {
  await begin(page, FRONT);
  await page.locator("[data-area=west] [data-group]").click();
  await check(page, "war corps");
  await page.locator("[data-target][data-area=gate]").hover();
  await check(page, "war odds");
  await checkMenu(page, "war", "The board in words");
  await begin(page, `${FRONT}attack west gate I 2inf 1cav\nroll 6 6 1 2 3\nroll 1 2 3 4\n`);
  await check(page, "war retreat");
  await begin(page, `${FRONT}end\nroll 1\nend\nroll 6 6\n`);
  await check(page, "war raising");
  await pasteText(page, finished(FRONT));
  await checkDialog(page, "war end");
});

test("a campaign, on the map, at a real table and in battle", async ({ page }) => {
  await begin(page, CAMPAIGN);
  await check(page, "campaign offer");
  await button(page, "On a real table").click();
  await check(page, "campaign sheet");
  await button(page, "Enter the result").click();
  await checkDialog(page, "campaign result");
  await button(page, "Fight it out").click();
  await expect(page.locator(".battle-banner")).toBeVisible();
  await nextDecision(page);
  await check(page, "campaign battle");
  await button(page, "Hand to computer").click();
  await expect(page.locator(".battle-account")).toBeVisible();
  await checkMenu(page, "campaign", "Campaign diary");
});

test("the lessons", async ({ page }) => {
  for (const game of ["frontier", "marnon"]) {
    await visit(page, `lesson/${game}`);
    await check(page, `lesson ${game}`);
  }
});

test("the editor", async ({ page }) => {
  for (const scenario of ["first-contact", "douane-affair"]) {
    await visit(page, `scenario/${scenario}`);
    await button(page, "Change it in the editor").click();
    await expect(page.locator(".ed-tabs")).toBeVisible();
    for (const tab of await page.locator(".ed-tabs button:visible").allInnerTexts()) {
      await page.locator(`.ed-tabs [data-page="${tab}"]`).click();
      await check(page, `editor ${scenario} ${tab}`);
    }
  }
  await button(page, "Share").click();
  await checkDialog(page, "editor share");
  await visit(page, "editor");
  await check(page, "editor start");
  await button(page, "Delete First Contact").click();
  await checkDialog(page, "editor delete");
  await button(page, "New battle").click();
  await button(page, "Forces").click();
  await button(page, "Define a troop type…").click();
  await checkDialog(page, "editor troop");
  await check(page, "editor blank");
});

test("the lab", async ({ page }) => {
  await visit(page, "lab");
  await check(page, "lab");
  await button(page, "Choose another…").click();
  await check(page, "lab scenarios");
  await button(page, "The Border War").click();
  for (const summary of await page.locator("details:not([open]) > summary").elementHandles())
    await summary.click();
  await button(page, /^A limit of/)
    .first()
    .click();
  await page.getByLabel("200", { exact: true }).check();
  await button(page, "Play and compare").click();
  await expect(button(page, "Save the games for a spreadsheet")).toBeVisible();
  await page.getByText("The statistics").click();
  await check(page, "lab results");
});

test("the review, the report and the sheets to print", async ({ page }) => {
  for (const [game, file] of Object.entries({ battle: BATTLE, campaign: `${CAMPAIGN}fight\n` })) {
    await visit(page, "scenario", finished(file));
    await page.getByRole("dialog").getByRole("button", { name: "Battle report" }).click();
    await expect(page.getByRole("heading", { name: "The turning points" })).toBeVisible();
    await check(page, `report ${game}`);
    await page.goBack();
    await page.getByRole("dialog").getByRole("button", { name: "Review the game" }).click();
    await expect(page.getByRole("heading", { name: "Dice against play" })).toBeVisible();
    await check(page, `review ${game}`);
    await pasteText(page, file);
    await button(page, "Print and play").click();
    await expect(page.locator(".print-page").first()).toBeAttached();
    await check(page, `print ${game}`);
  }
});

test("a game by link", async ({ page }) => {
  await visit(page, "scenario", WAR);
  await button(page, "Play a friend by link").click();
  await checkDialog(page, "remote invitation");
  await march(page, "west", "hill");
  await check(page, "remote");
  await button(page, "Note").click();
  await checkDialog(page, "remote note");
  await button(page, "Keep your link").click();
  await checkDialog(page, "remote own link");
  await checkMenu(page, "remote", "Links to this game", "Check the dice", "Orders to your staff");
  await fromMenu(page, "Resign");
  await button(page, "Resign for Red").click();
  await expect(page.locator(".end-reason")).toBeVisible();
  await checkDialog(page, "remote end");
});

test("a game by e-mail", async ({ page }) => {
  await visit(page, "scenario", WAR);
  await button(page, "Play by e-mail").click();
  await endPhase(page, "End activations");
  await writeNote(page, "Your turn.");
  await check(page, "mail");
  await button(page, "Send").click();
  await check(page, "mail send");
  await button(page, "Copy the message").click();
  await button(page, "Close").click();
  await button(page, "Open the reply").click();
  await checkDialog(page, "mail reply");
  await pasteText(page, plainLetter(BATTLE, "red").slice(0, -40));
  await expect(page.getByText("cut short")).toBeVisible();
  await check(page, "mail damaged");
  await pasteText(page, plainLetter(BATTLE, "red"));
  await expect(page.getByText("Which side is yours?")).toBeVisible();
  await check(page, "mail which side");
  await button(page, /^It was sent to me/).click();
  await button(page, "Your orders").click();
  await checkDialog(page, "mail orders");
  await check(page, "mail welcome");
});

test("the pages that commands write, and a link with no server", async ({ page }, info) => {
  const path = info.outputPath("written.html");
  for (const [input, ...words] of [
    [CAMPAIGN, "sheet", "-"],
    [BATTLE, "lab", "-", "--games", "20", "--seed", "1", "--sweep", "option walls"],
  ]) {
    run(input, ...words, "-o", path);
    await page.goto(pathToFileURL(path).href);
    await expect(page.locator("h1")).toBeAttached();
    await check(page, `written ${words[0]}`);
  }
  await pasteText(page, BATTLE);
  await button(page, "Play a friend by link").click();
  await checkDialog(page, "no server");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the start, a scenario and each board", async ({ page }) => {
    await visit(page, "");
    await check(page, "phone start");
    await visit(page, "scenario/border-war");
    await check(page, "phone scenario");
    for (const name of ["12-crossing-the-vell", "20-border-war"]) {
      await begin(page, shipped(name));
      await check(page, `phone ${name}`);
    }
    await button(page, "Log").tap();
    await check(page, "phone log");
  });

  test("the umpire", async ({ page }) => {
    await visit(page, "scenario", `${BATTLE}play\nend\n`);
    await page.getByLabel("Umpire a game with real figures").check();
    await button(page, "Begin").tap();
    for (const face of [1, 6]) await button(page, `a ${face}`).tap();
    await check(page, "umpire dice");
    await button(page, "Done").tap();
    await expect(page.locator(".umpire-order")).toBeVisible();
    await check(page, "umpire order");
    await checkMenu(page, "umpire", "Umpire mode", "Overrule");
    await pasteText(page, FRONT);
    await page.getByLabel("Umpire a game with real figures").check();
    await button(page, "Begin").tap();
    await checkMenu(page, "umpire war", "Overrule");
  });
});
