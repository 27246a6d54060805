// Whole games with no pointer, by a player who knows only what a screen reader would say.
import type { Page } from "@playwright/test";
import { autosave, beginGame, button, expect, nextDecision, openPage, pasteText, test } from "../e2e/support";
import { skirmish } from "../e2e/support-frontier";
import { HEX_BATTLE, playAdvised, playOut, shipped } from "./support-adviser";

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page: Page, name: RegExp): Promise<void> {
  const focused = () =>
    page.evaluate(() => {
      const { ariaLabel, textContent, tabIndex } = document.activeElement as HTMLElement;
      return ariaLabel ?? (tabIndex < 0 ? "" : textContent) ?? "";
    });
  for (let tabs = 0; !name.test(await focused()); tabs++) {
    expect(tabs, `Tab reaches ${name}`).toBeLessThan(40);
    await press(page, "Tab");
  }
}

/** Gives a function that tells all that has been added to the live region of events. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.getByRole("log").evaluateHandle((log) => {
    const all = [...log.children].map((line) => line.textContent ?? "");
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        all.push(...[...addedNodes].map((line) => line.textContent ?? ""));
    }).observe(log, { childList: true });
    return all;
  });
  return () => heard.jsonValue();
}

const cursor = (page: Page) =>
  page.evaluate(() => document.querySelector("[aria-label=Cursor]")?.textContent ?? "");

async function pressUntil(page: Page, key: string, words: RegExp): Promise<void> {
  for (let presses = 0; !words.test(await cursor(page)); presses++) {
    expect(presses, `${key} reaches ${words}`).toBeLessThan(20);
    await press(page, key);
  }
}

async function walkTo(page: Page, square: string): Promise<void> {
  const [, file = "", rank] = /^([a-z])(\d+)/.exec(await cursor(page)) ?? [];
  const [east, north] = [square.charCodeAt(0) - file.charCodeAt(0), Number(square.slice(1)) - Number(rank)];
  await press(
    page,
    ...Array(Math.abs(east)).fill(east > 0 ? "ArrowRight" : "ArrowLeft"),
    ...Array(Math.abs(north)).fill(north > 0 ? "ArrowUp" : "ArrowDown"),
  );
}

async function orderByKeys(page: Page, [verb, from = "", to = "", facing]: string[]): Promise<void> {
  if (verb === "end" || verb === "hold") return press(page, "e", "y");
  if (verb === "advance") await tabTo(page, /^Advance/);
  else {
    await press(page, "n");
    await pressUntil(page, "n", new RegExp(`^${from}:.*chosen`));
    if (to) await walkTo(page, to);
    if (facing) await pressUntil(page, "r", new RegExp(`Enter moves .* to ${to}, facing ${facing}`));
  }
  await press(page, "Enter");
}

test("a battle is chosen, begun and fought to its end, and each event is heard once", async ({ page }) => {
  await openPage(page);
  await tabTo(page, /^First Contact$/);
  await press(page, "Enter");
  await expect(page.getByRole("heading", { name: "First Contact" })).toBeFocused();
  await tabTo(page, /^Begin$/);
  await press(page, "Enter");
  await expect(page.getByRole("application")).toBeFocused();
  const heard = await listen(page);

  const { verbs, steps, view } = await playAdvised(page, (words) => orderByKeys(page, words));
  expect(verbs).toEqual(expect.arrayContaining(["move", "fire", "attack", "end"]));
  const told = steps.map(({ events }) => events.map(({ text }) => text).join(" ")).filter(Boolean);
  expect((await heard()).filter((line) => told.includes(line)).slice(0, told.length)).toEqual(told);
  await expect(page.getByRole("dialog")).toContainText(view.prompt);
  await expect(page.locator("dialog :focus")).toHaveCount(1);
});

test("a battle on hexes is told in words, and fought to its end", async ({ page }) => {
  await beginGame(page, HEX_BATTLE);
  await nextDecision(page);
  await press(page, "w");
  await expect(page.getByRole("dialog")).toContainText(
    /facing northeast.*7 by 7 hexes.*half a hex further north/,
  );
  await press(page, "Escape");
  const { verbs, view } = await playAdvised(page, (words) => orderByKeys(page, words));
  expect(verbs).toEqual(expect.arrayContaining(["move", "fire", "attack"]));
  await expect(page.getByRole("dialog")).toContainText(view.prompt);
});

async function decideByKeys(page: Page): Promise<void> {
  const offered = await page.locator(".panel-area").ariaSnapshot();
  const choice = /button "(Move first|Surrender)/.exec(offered)?.[1];
  if (choice) {
    await tabTo(page, new RegExp(`^${choice}`));
    return press(page, "Enter");
  }
  if (/must retreat"|"A rout"/.test(offered)) return press(page, "t", "Enter");
  if (offered.includes("End raising")) {
    await press(page, "t", "Enter");
    if (!(await button(page, /^Raise infantry/).isEnabled())) return press(page, "e", "y");
    await tabTo(page, /^Raise infantry/);
    await press(page, "Enter");
    return tabTo(page, /^The map/);
  }
  await press(page, "n", "t");
  for (let looks = 0; looks < 5 && !(await cursor(page)).includes("Enter to attack"); looks++)
    await press(page, "t");
  await press(page, ...((await cursor(page)).includes("Enter to") ? ["Enter"] : ["e", "y"]));
}

test("a war is fought to its end", async ({ page }) => {
  await beginGame(page, `${shipped("20-border-war")}limit 3\n`);
  const heard = await listen(page);
  await playOut(page, () => decideByKeys(page));
  const file = await autosave(page);
  for (const order of [/^attack long-meadow /m, /^raise redmouth /m]) expect(file).toMatch(order);
  expect((await heard()).at(-1)).toBe(await page.locator(".end-reason").textContent());
});

const DUEL = skirmish(
  "board 4 5; wood a1:a2; objective d2 2 blue; piece red infantry b2 north; piece blue cavalry b4 south; name b4 Lancers",
);

test("the board is told in words, and an undo says only what is new", async ({ page }) => {
  await beginGame(page, `${DUEL}play\nroll 6 1\n`, { pair: true });
  await nextDecision(page);
  await press(page, "w");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /^b2: Infantry, facing north, can act; move.2, power.5\.$/,
    /^b4: Lancers, cavalry, facing south; move/,
    "d2: objective of 2 points held by Blue.",
    /^4 by 5 squares/,
    "Wood: a1, a2.",
    "Objective of 2 points held by Blue: d2.",
  ]);
  await press(page, "Escape", "n", "t");
  expect(await cursor(page)).toMatch(
    /^b4: open ground. Blue: Lancers.*Enter moves Infantry to b3.*% to remove Lancers/,
  );
  await press(page, "Enter");
  await expect(page.locator(".game[data-step='2'][data-deciding]")).toBeVisible();
  expect(await cursor(page)).toBe("");
  const heard = await listen(page);
  const before = (await heard()).length;
  await press(page, "u");
  await expect
    .poll(async () => (await heard()).slice(before))
    .toEqual(["Taken back.", await page.locator(".prompt").innerText()]);
});

test("real dice are typed, and Enter is still free to press a button", async ({ page }) => {
  await openPage(page, "#/scenario");
  await pasteText(page, DUEL);
  await page.getByLabel("Umpire a game with real figures").check();
  await button(page, "Begin").click();
  await expect(page.getByRole("application")).toBeFocused();
  await press(page, "1", "6", "Enter");
  await expect(page.locator(".umpire-order")).toContainText("Lancers");
  await tabTo(page, /^Menu$/);
  await press(page, "Enter");
  await expect(button(page, "Briefing")).toBeVisible();
  await press(page, "Escape");
  await expect(button(page, "Briefing")).toBeHidden();
  expect(await autosave(page)).toMatch(/\nplay\nroll 1 6\n$/);
});

test("a notice stands inside an open dialog, where it can be heard and reached", async ({ page }) => {
  await openPage(page, "#/scenario/first-contact");
  await button(page, "Play a friend by link").click();
  await pasteText(page, "no game");
  await expect(page.getByRole("dialog").getByLabel("Notices")).toContainText("could not be opened");
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByLabel("Notices")).toContainText("could not be opened");
});
