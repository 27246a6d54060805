// Games by e-mail, seats and regroupings when storage fails them. files.spec.ts and editor.spec.ts have the rest.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { Host } from "../server/host";
import { beginGame, button, expect, nextDecision, openPage, pasteText, savedFile, test } from "./support";
import { joinByLetter, march, plainLetter, strip, TITLE, WAR } from "./support-afar";
import { endPhase } from "./support-pointer";

const LETTER = plainLetter(WAR, "blue");
const MAIL = "sandtable:mail:0123456789ab:red";

const stored = (page: Page, key: string) => page.evaluate((name) => localStorage.getItem(name) ?? "", key);
const store = (page: Page, key: string, text: string) =>
  page.evaluate((entry) => localStorage.setItem(entry.key, entry.text), { key, text });

/** As the browser itself counts. */
const fillStorage = (page: Page) =>
  page.evaluate(() => {
    for (let size = 2 ** 20, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`~${count}`, "x".repeat(size));
        count++;
      } catch {
        size /= 4;
      }
    }
  });

const makeRoom = (page: Page) => page.evaluate(() => localStorage.removeItem("~0"));

const warnsOnClosing = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function openLetter(page: Page): Promise<void> {
  await openPage(page, "#/scenario");
  await joinByLetter(page, LETTER);
  await nextDecision(page);
}

test("a game by e-mail outlasts full storage, and is stored again once there is room", async ({ page }) => {
  await openLetter(page);
  await fillStorage(page);
  await march(page, "west", "hill");
  await expect(page.locator(".banner [role=alert]")).toContainText("storage is full");
  expect([await warnsOnClosing(page), await stored(page, MAIL)]).toEqual([
    true,
    expect.not.stringContaining("march"),
  ]);
  await makeRoom(page);
  await endPhase(page, "End activations");
  await expect(strip(page)).toHaveText("Now send the game.");
  await expect(page.locator(".banner [role=alert]")).toHaveCount(0);
  expect([await warnsOnClosing(page), await stored(page, MAIL)]).toEqual([
    false,
    expect.stringContaining("march"),
  ]);
});

test("of two tabs on a game by e-mail, the later gives way and its moves are kept", async ({
  page,
  context,
}) => {
  await openLetter(page);
  const other = await context.newPage();
  await openPage(other, new URL(page.url()).hash);
  await march(other, "west", "hill");
  await expect.poll(() => stored(page, MAIL)).toContain("march west hill");
  await endPhase(page, "End activations");
  await expect(page.getByLabel("Notices")).toContainText("another tab");
  await expect(page.locator("[data-area=hill] [data-group]")).toBeVisible();
  await page.evaluate(() => location.assign("#/"));
  await page.getByLabel("Your games").getByRole("link", { name: TITLE }).click();
  expect(await savedFile(page)).toContain("\nroll 3\nend\n");
});

test("a torn game by e-mail is opened again by its last message, and its unsent move can be played on", async ({
  page,
}) => {
  await openLetter(page);
  await march(page, "west", "hill");
  await nextDecision(page);
  await store(page, MAIL, (await stored(page, MAIL)).slice(0, -30));
  await page.reload();
  await expect(page.getByRole("main")).toContainText(/damaged.*Paste the last letter/);
  await joinByLetter(page, LETTER);
  await expect(page.locator("[data-area=west] [data-group]")).toBeVisible();
  await page.evaluate(() => location.assign("#/"));
  await page.getByRole("link", { name: "A damaged autosave" }).click();
  await button(page, "Play on from what is left").click();
  await button(page, "Begin").click();
  await expect(page.locator("[data-area=hill] [data-group]")).toBeVisible();
});

test("what a newer release stored is named as such, and not overwritten", async ({ page }) => {
  await openLetter(page);
  const newer = (await stored(page, MAIL)).replace('"version":1', '"version":2');
  await store(page, MAIL, newer);
  await page.reload();
  await expect(page.getByRole("main")).toContainText("A newer Sandtable saved it.");
  await joinByLetter(page, LETTER);
  await expect(page.getByLabel("Notices")).toContainText("newer Sandtable keeps this game");
  expect(await stored(page, MAIL)).toBe(newer);
});

test("two tabs keep each other's regroupings", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const [index, tab] of tabs.entries())
    await beginGame(tab, WAR.replace(TITLE, `War ${index}`).replace("west 1inf", "west I 3inf"), {
      pair: true,
    });
  for (const [index, tab] of tabs.entries()) {
    await tab.locator("[data-area=west] [data-group]").click();
    await button(tab, "Detach infantry").first().click();
    for (const each of tabs)
      await expect
        .poll(async () => (await stored(each, "sandtable:marnon:regroupings")).split("mark").length)
        .toBe(index + 2);
  }
  await page.reload();
  await expect(page.locator('[data-force="I 2inf"]')).toBeVisible();
});

test("a seat outlasts full storage and a torn record, and one with no token left is still listed", async ({
  page,
}) => {
  const data = mkdtempSync(join(tmpdir(), "sandtable-"));
  const host = await Host.start({ data });
  try {
    await page.goto(`${host.url}?pace=none#/scenario`);
    await expect(page.locator("h1")).toBeAttached();
    await fillStorage(page);
    await pasteText(page, WAR);
    await button(page, "Play a friend by link").click();
    const invitation = page.getByRole("textbox", { name: "Your friend's link" });
    const link = await invitation.inputValue();
    await expect(page.getByLabel("Notices")).toContainText("Bookmark this page");
    await makeRoom(page);
    await page.reload();
    await expect(invitation).toHaveValue(link);

    const key = `sandtable:seat:${page.url().split("/").at(-2)}:red`;
    await expect.poll(() => stored(page, key)).toContain('"seen"');
    await store(page, key, (await stored(page, key)).slice(0, -30));
    await page.reload();
    await expect(invitation).toHaveValue(link);
    await button(page, "Close").click();
    await march(page, "west", "hill");
    await expect(button(page, "Undo")).toBeEnabled();

    await page.goto(`${host.url}#/scenario`);
    await store(page, "sandtable:seat:0123:blue", '{"version":1,"id":"0123","side":"blue","token":"ab');
    await page.goto(`${host.url}?pace=none`);
    await expect(page.locator(".game-row")).toContainText(["Your move", "The game is safe on the server"]);
  } finally {
    await host.stop();
    rmSync(data, { recursive: true });
  }
});
