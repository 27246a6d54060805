// A browser that is too old, a server on plain HTTP, and a file with a slip in it: the page says what to do.
import { readFileSync } from "node:fs";
import { button, expect, fromMenu, pasteText, test } from "./support";

const read = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");
const PAGE = read("../../build/sandtable.html");
// The test answers for this address itself, so nothing leaves the browser.
const CLUB = "http://club.test/";

test("an old browser is told so, even where the main script cannot run", async ({ page }) => {
  const body = PAGE.replace('<script type="module"', '<script type="unknown"');
  await page.route(CLUB, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.addInitScript("delete window.DecompressionStream");
  await page.goto(CLUB);
  await expect(page.getByRole("alert")).toContainText("too old for Sandtable");
  await button(page, "Try anyway").click();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a file's warning is shown, and on plain HTTP a download can be copied instead", async ({ page }) => {
  await page.route(`${CLUB}**`, (route) =>
    route.request().isNavigationRequest()
      ? route.fulfill({ contentType: "text/html", body: PAGE })
      : route.fulfill({ status: 404 }),
  );
  await page.goto(`${CLUB}?seed=1&pace=none#/scenario`);
  await expect(page.locator("h1")).toBeAttached();
  await expect(page.locator("#too-old")).toBeHidden();
  await pasteText(page, read("../fixtures/typed/above-first-line.sand"));
  await expect(page.locator(".notice")).toContainText(
    "check line 1: 3 lines from here on look like statements",
  );
  await button(page, "Dismiss").click();
  await page.getByLabel("Two at this screen").check();
  await button(page, "Begin").click();
  await fromMenu(page, "Save to a file");
  await expect(page.locator(".notice")).toContainText("choose Keep");
  await page.evaluate(() =>
    addEventListener("copy", ({ target }) =>
      Object.assign(window, { copied: (target as HTMLTextAreaElement).value }),
    ),
  );
  await page.locator(".notice").getByRole("button", { name: "Copy" }).click();
  expect(await page.evaluate("copied")).toMatch(/^sandtable 1\ngame frontier\n.*board 6 6\n/s);
});
