import type { Page } from "@playwright/test";
import {
  beginGame,
  button,
  expect,
  expectAccessible,
  fromMenu,
  nextDecision,
  openPage,
  PHONE,
  pasteText,
  test,
} from "./support";
import { travelAndPress } from "./support-pointer";

// Red has walked away from the objective that would have won the game, and has only to end the turn.
const THROWN_AWAY = `sandtable 1
game frontier
title Thrown away
side red <b>Lancers</b>
board 5 5
piece red infantry a1 north
piece red infantry e1 north
piece blue position-gun e5 north
objective a3 1 blue
limit 1
play
roll 1 6
end
move a1 b1 east
`;

async function reachTheLastDecision(page: Page): Promise<void> {
  await beginGame(page, THROWN_AWAY, { pair: true });
  await nextDecision(page);
}

test("the review names the mistake, opens its position, and is still there on coming back", async ({
  page,
}) => {
  await reachTheLastDecision(page);
  for (const key of ["e", "y"]) await page.keyboard.press(key);
  await button(page, "Review the game").last().click();
  const mistake = page.getByRole("button", { name: /an order that threw the game away/ });
  await expect(mistake).toHaveText(/Played .*b1.*missed the chance to take a3.*Better .*a3/);
  await expect(page.getByRole("heading", { name: "Worst decisions: <b>Lancers</b>" })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Better").click();
  await expect(page.getByRole("region", { name: "The position" })).toContainText("a3");
  await button(page, "Open this position").click();
  await expect(page).toHaveURL(/#\/replay/);
  await page.goBack();

  await page.getByRole("slider").press("End");
  await expect(page.getByRole("region", { name: "The position" })).toContainText("Victory to Blue");
});

test("the review says which side is yours, and opens on no mistake of the computer's", async ({ page }) => {
  const played = (players: string) => `${THROWN_AWAY.replace("title", `# players: ${players}\ntitle`)}end\n`;
  const review = async (players: string) => {
    await openPage(page, "#/scenario");
    await pasteText(page, played(players));
    await travelAndPress(page, page.getByRole("dialog").getByRole("button", { name: "Review the game" }));
  };
  const position = page.getByRole("region", { name: "The position" });

  await review("red recruit, blue human");
  await expect(page.getByText("You played Blue.")).toBeVisible();
  await expect(page.locator(".review-mistakes h2").first()).toHaveText("Your worst decisions: Blue");
  await expect(position).toContainText("Victory to Blue");

  await review("red human, blue recruit");
  await page.reload();
  await expect(page.getByText("You played <b>Lancers</b>.")).toBeVisible();
  await expect(position).toContainText("It missed the chance to take a3");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game that is not over can be reviewed, and nothing spills sideways", async ({ page }) => {
    await reachTheLastDecision(page);
    await fromMenu(page, "Review the game");
    await expect(page.getByRole("heading", { name: "Dice against play" })).toBeAttached();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });
});

test("with no game, the review says how to get one", async ({ page }) => {
  await openPage(page, "#/review");
  await expect(page.getByText("No game is being reviewed")).toBeVisible();
});
