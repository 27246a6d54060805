// The built file in Firefox. Playwright drives only its own build of that, so Puppeteer drives the system's.
import { expect, test } from "@playwright/test";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { findBrowser } from "../e2e/support-chromium";

const PAGE = new URL("../../build/sandtable.html?seed=1&pace=none", import.meta.url).href;

let browser: Browser;
let page: Page;
const errors: string[] = [];

test.beforeAll(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: { width: 1366, height: 768 },
  });
  page = await browser.newPage();
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(PAGE);
});

test.afterEach(() => expect(errors.splice(0)).toEqual([]));
test.afterAll(() => browser.close());

const visit = (address: string) => page.evaluate((hash) => location.assign(hash), `#/${address}`);
const click = (selector: string) => page.locator(selector).click();
const press = (name: string) =>
  click(`::-p-xpath(//button[normalize-space()="${name}"][not(ancestor::details)])`);
const textOf = (selector: string) =>
  page
    .locator(selector)
    .map((element) => element.textContent)
    .wait();
const shoot = (name: string) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/firefox ${name}.png` });

/** Ends each of the player's phases, so that the computer has its way. */
async function standStill(): Promise<void> {
  for (;;) {
    await page.waitForSelector(".game[data-deciding], .end-reason");
    if (await page.$(".end-reason")) return;
    const step = await page.$eval(".game", (game) => game.getAttribute("data-step"));
    await click(".panel-buttons button:last-child");
    await page.keyboard.press("y");
    await page.waitForSelector(`.game:not([data-step="${step}"])`);
  }
}

test("a battle against the computer outlasts a reload, ends, and is reported", async () => {
  await click('a[href="#/scenario/first-contact"]');
  await press("Begin");
  await press("Hint");
  await page.waitForSelector(".hint");
  await shoot("battle");
  await press("Do it");
  await page.waitForSelector(".game[data-deciding]:not(:has(.hint))");
  const log = await textOf(".log");
  await page.reload();
  expect(await textOf(".game[data-deciding] .log")).toBe(log);
  await standStill();
  expect(await textOf("dialog h2")).toBe("Defeat");
  await press("Battle report");
  expect(await textOf("main:has(.report-map)")).toContain("The orders of battle");
});

test("a war takes orders from the mouse and the keyboard", async () => {
  await visit("lesson/marnon");
  await press("Next");
  await press("Move first");
  await page.waitForSelector(".game[data-deciding] .war-allowance i");
  await click('[data-area="redmouth"] [data-force^="II "]');
  await click('[aria-label="Detach infantry"]');
  await shoot("war");
  await page.$eval("[role=application]", (map) => map.focus());
  const cursor = () => textOf(".board-area [aria-live]");
  for (let presses = 0; presses < 9 && !(await cursor()).startsWith("Saltings"); presses++)
    await page.keyboard.press("t");
  await page.keyboard.press("Enter");
  await page.waitForSelector('[data-area="saltings"] [data-force="II 2cav"]');
  expect(await textOf(".log")).toContain("Saltings");
});

test("the lab plays its games in Workers, and the editor packs a link", async () => {
  await visit("scenario/first-contact");
  await press("Change it in the editor");
  await press("Share");
  await page.waitForFunction(() =>
    document.querySelector<HTMLInputElement>("dialog input")?.value.includes("#/shared/"),
  );
  await page.keyboard.press("Escape");
  await shoot("editor");
  await press("Is it fair?");
  expect(await textOf(".lab-wins")).toMatch(/\d won by/);
});
