// What the tests of play by link and by e-mail share.
import type { Page } from "@playwright/test";
import { gameMarkOf, markGame, writePlain } from "../../web/src/features/mail/plain";
import { test as base, button, expect, PHONE, pasteText } from "./support";

export const TITLE = "<img src=x onerror=alert(1)> & the Gate";

/** Red has three activations in hand. */
export const WAR = `sandtable 1
game marnon
title ${TITLE}
briefing ${"The gate must fall before the snow does, and the road is long. ".repeat(3)}
area west town red
area hill open
area gate town blue
area rear town blue
link west hill gate
link gate rear
place red west 1inf
place blue gate 1inf
limit 1
play
roll 6 1
first
roll 3
`;

/** `friend` is a second browser, on a phone. */
export const test = base.extend<{ friend: Page }>({
  friend: async ({ browser }, use) => {
    const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce" });
    const friend = await context.newPage();
    const errors: string[] = [];
    friend.on("pageerror", (error) => errors.push(error.message));
    await use(friend);
    await context.close();
    expect(errors).toEqual([]);
  },
});

export const strip = (page: Page) => page.locator(".afar-strip [role=status]");
export const log = (page: Page) => page.locator(".log-area");

export async function march(page: Page, from: string, to: string): Promise<void> {
  await expect(page.locator(".game[data-deciding]")).toBeVisible();
  await page.locator(`[data-area=${from}] [data-group]`).click();
  await page.locator(`[data-target][data-area=${to}]`).click();
}

/** A letter as release 0.1 wrote it, which needs no engine to write. */
export const plainLetter = (file: string, from: "red" | "blue", staff = false) =>
  writePlain({ file: markGame(file, gameMarkOf(file) ?? "0123456789ab"), from, staff });

/** Opens a letter of a game that this browser does not have, as its reader. */
export async function joinByLetter(page: Page, letter: string): Promise<void> {
  await pasteText(page, letter);
  await button(page, /^It was sent to me/).click();
}

export async function writeNote(page: Page, note: string): Promise<void> {
  await button(page, "Note").click();
  await page.getByLabel("Your note").fill(note);
  await button(page, "Add the note").click();
  await expect(page.getByLabel("Your note")).toBeHidden();
}
