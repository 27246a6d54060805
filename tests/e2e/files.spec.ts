import type { Page } from "@playwright/test";
import {
  beginGame,
  button,
  expect,
  expectAccessible,
  fromMenu,
  nextDecision,
  openPage,
  pasteText,
  savedFile,
  test,
} from "./support";
import { clickSquares, pieceOn, recordOf, skirmish } from "./support-frontier";

const TITLE = "<img src=x> & </script>";
const GAME = skirmish(
  `title ${TITLE}; board 4 6; limit 1; objective a2 1; piece red infantry a1 north;` +
    "piece red infantry c1 north; piece blue infantry d6 south; play; roll 6 1",
);

async function beginAndMove(page: Page): Promise<void> {
  await beginGame(page, GAME, { pair: true });
  await nextDecision(page);
  await clickSquares(page, "a1", "a2");
  await expect(pieceOn(page, "a2")).toBeVisible();
}

test("a game is resumed from the list, and two tabs on it lose nothing", async ({ page, context }) => {
  await beginAndMove(page);
  await fromMenu(page, "Rules");
  await page.getByRole("link", { name: "Back to your game" }).click();
  const other = await context.newPage();
  await openPage(other);
  await other.getByRole("link", { name: TITLE }).click();
  await expect(pieceOn(other, "a2")).toBeVisible();
  await clickSquares(other, "c1", "c2");
  await expect(pieceOn(other, "c2")).toBeVisible();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("move c1 c2");

  await clickSquares(page, "c1", "b1");
  await expect(page.getByLabel("Notices")).toContainText("another tab");
  await Promise.all([page.reload(), other.reload()]);
  await expect(pieceOn(page, "b1")).toBeVisible();
  await expect(pieceOn(other, "c2")).toBeVisible();
});

test("forbidden storage is told, and the game goes on and can be saved", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await beginAndMove(page);
  await expect(page.locator(".banner")).toContainText("does not let the page store");
  await fromMenu(page, "Leave the table");
  await page.getByRole("link", { name: TITLE }).click();
  expect(recordOf(await savedFile(page))).toEqual(["roll 6 1", expect.stringContaining("move a1 a2")]);
});

test("a damaged autosave is kept, and can be rescued or deleted", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("sandtable:game:torn", '{"file":"sandt'));
  await openPage(page, "#/game/torn");
  await expect(button(page, "Save what there is")).toBeVisible();
  await page.getByRole("link", { name: "Go to the start" }).click();
  await button(page, "Delete A damaged autosave").click();
  await button(page, "Delete").click();
  await expect(page.getByLabel("Your games")).toHaveCount(0);
});

test("an opened file outlasts a reload before its game is begun", async ({ page }) => {
  await openPage(page, "#/scenario");
  await pasteText(page, GAME);
  await expect(page.locator("h1")).toHaveText(TITLE);
  await page.reload();
  await expect(page.locator("h1")).toHaveText(TITLE);
});

test("a file is chosen or dropped, and a bad one is refused with its line", async ({ page }) => {
  await openPage(page, "#/scenario/first-contact");
  await pasteText(page, `${GAME}move a1 a6 north\n`);
  await expect(page.getByLabel("Notices")).toContainText("Line 12:");
  await expectAccessible(page);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.sand"));
    return transfer;
  }, GAME);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.locator("h1")).toHaveText(TITLE);

  await page.getByRole("link", { name: "Sandtable" }).click();
  await button(page, "Open a game").click();
  const buffer = Buffer.from(`\ufeff${GAME.replace(TITLE, "Zoë")}`, "utf16le");
  await page.getByLabel("Choose a file").setInputFiles({ name: "wide.sand", mimeType: "text/plain", buffer });
  await expect(page.locator("h1")).toHaveText("Zoë");
});

test("a finished game is stepped through, and played on from the middle", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openPage(page, "#/scenario");
  await pasteText(page, `${GAME}move a1 a2 north\nmove c1 c3 north\nend\nend\n`);
  await page.getByRole("dialog", { name: "The day is decided" }).getByText("Step through").click();
  await expect(pieceOn(page, "a1")).toBeVisible();
  await button(page, "One step on").click();
  await button(page, "One step on").click();
  await expect(pieceOn(page, "a2")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Play on from here").click();
  await button(page, "Begin").click();
  expect(recordOf(await savedFile(page))).toEqual(["roll 6 1", "move a1 a2 north"]);
  await fromMenu(page, "Resign");
  await button(page, "Resign for Red").click();
  await expect(page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
});
