// How soon the page can be played, from file:// in a fresh profile, by the page's own clock.
import type { Page } from "@playwright/test";
import { beginGame, nextDecision, openPage, test } from "../e2e/support";
import { LARGEST } from "./largest";
import { shipped } from "./support-adviser";

const RUNS = 5;

/** Notes when the first frame with `selector` in it has been drawn. */
function watchFor(page: Page, selector: string) {
  return page.addInitScript((wanted) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(wanted)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => Object.assign(window, { readyAt: performance.now() })));
    });
    observer.observe(document, { childList: true, subtree: true, attributes: true });
  }, selector);
}

const GAMES = {
  "a saved battle": shipped("12-crossing-the-vell"),
  "a saved war": shipped("21-marnon-1869"),
  ...LARGEST,
};

for (const [name, file] of Object.entries({ "the start screen": null, ...GAMES }))
  test(name, async ({ browser, page }) => {
    if (file) await beginGame(page, file, { pair: true }).then(() => nextDecision(page));
    const entries = file ? await page.evaluate(() => Object.entries(localStorage)) : [];
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const fresh = await browser.newPage();
      await fresh.addInitScript((all) => Object.assign(localStorage, Object.fromEntries(all)), entries);
      await watchFor(fresh, file ? ".game[data-deciding]" : ".offer a");
      await openPage(fresh, file ? new URL(page.url()).hash : "");
      times.push(Math.round(await (await fresh.waitForFunction(() => window.readyAt)).jsonValue()));
      await fresh.close();
    }
    times.sort((a, b) => a - b);
    console.log(`${name}: median ${times[RUNS >> 1]} ms, from ${times[0]} to ${times.at(-1)}`);
  });
