// A lone player meets blinds, messages and an enemy with secrets.
import { SURPRISES } from "../web/surprises";
import { autosave, beginGame, button, expect, fromMenu, nextDecision, test } from "./support";
import { clickSquares, hoverSquare, recordOf } from "./support-frontier";
import { press } from "./support-pointer";

const BEGUN = `${SURPRISES}play\nroll 1\n`;

test("a message stays up, a blind shows its odds and is revealed, and the enemy's plans are not shown", async ({
  page,
}) => {
  await beginGame(page, BEGUN);
  await nextDecision(page);
  const message = page.getByRole("region", { name: "Dispatch" });
  await hoverSquare(page, "h5");
  await expect(page.locator(".fr-card")).toContainText("Nothing50%");
  await expect(message).toContainText("Drums are heard beyond the ridge.");
  await press(page, "Noted");
  await expect(message).toHaveCount(0);
  await expect(page.locator(".game")).toContainText("Relief (Cavalry, Infantry): from sequence 2, on 4+");
  await expect(page.locator(".game")).not.toContainText("Ambush");
  await clickSquares(page, "b2");
  await press(page, "Reveal it");
  await expect(page.locator(".log")).toContainText("Red's blind (dust) at b2 turned out to be");
});

test("the umpire sees everything, and overrules it", { tag: "@slow" }, async ({ page }) => {
  await beginGame(page, BEGUN);
  await fromMenu(page, "Umpire mode");
  await page.getByLabel("Beside a real table").check();
  await page.keyboard.press("Escape");
  await expect(page.locator(".game")).toContainText("Ambush");
  await fromMenu(page, "Overrule");
  const choose = (square: string) => page.locator(`dialog [data-square="${square}"]`).click();
  await choose("e2");
  await button(page, "Move it").click();
  await choose("d1");
  await choose("b7");
  await page.getByLabel("The blind is").selectOption("maxim");
  await button(page, "Reveal it").click();
  for (const summary of await page.locator("dialog summary").all()) await summary.click();
  await button(page, "At its entry").click();
  await page.getByLabel("Town").click();
  await page.getByLabel("A message").fill("Fog");
  await button(page, "Tell the players").click();
  await button(page, "Add them").click();
  await page.getByLabel("The game ends").selectOption("draw");
  await button(page, "End it now").click();
  await page.getByText("What you were not told").click();
  await expect(page.getByRole("dialog")).toContainText("Draw them on.");
  expect(recordOf(await autosave(page)).slice(1)).toEqual(
    [
      "move e2 d1",
      "reveal b7 maxim",
      "arrive red 1",
      "ground town b7",
      "tell Fog",
      "score red 1",
      "end draw",
    ].map((line) => `umpire ${line}`),
  );
});
