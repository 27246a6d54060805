// On a phone the board has the screen, opens on the player's own forces, and leaves the orders in view.
import type { Locator } from "@playwright/test";
import { beginGame, button, expect, nextDecision, openPage, PHONE, test } from "./support";
import { pieceOn, skirmish, squarePoint, tapSquares } from "./support-frontier";

test.use(PHONE);

const boxOf = async (locator: Locator) =>
  (await locator.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };

test("a wide battle has squares for a finger, with its arrows and its hint clear of each other", async ({
  page,
}) => {
  const file = skirmish(
    "board 16 9; arrive 2 red cavalry p1 west; piece red infantry o5 west; piece blue infantry a5 east; play; roll 6 1",
  );
  await beginGame(page, file);
  await nextDecision(page);
  const [[left], [right]] = [await squarePoint(page, "n5"), await squarePoint(page, "o5")];
  expect(right - left).toBeGreaterThanOrEqual(40);
  await expect(pieceOn(page, "o5")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".score-red").getByText("You")).toBeVisible();
  await expect(page.getByRole("row", { name: "Pieces on the board" }).getByRole("cell")).toHaveText([
    "1",
    "1",
  ]);

  await tapSquares(page, "o5");
  await expect(button(page, "Face north")).toBeInViewport({ ratio: 1 });
  await button(page, "Hint").tap();
  const [hint, board] = [await boxOf(page.locator(".hint")), await boxOf(page.locator(".board-area"))];
  expect(board.height).toBeGreaterThan(470);
  expect(hint.y + hint.height).toBeLessThan(board.y + 60);
});

test("a war opens close enough to read its trays, and follows the lesson about the map", async ({ page }) => {
  await openPage(page, "#/lesson/marnon");
  await button(page, "Next").tap();
  await button(page, "Move first").tap();
  const tray = page.locator('[data-force="II 1inf 2cav"]');
  await expect(tray).toBeInViewport({ ratio: 1 });
  expect((await boxOf(tray)).height).toBeGreaterThan(30);
  await tray.tap();
  await expect(button(page, "Detach infantry")).toBeInViewport({ ratio: 1 });
  await button(page, "Detach infantry").tap();
  await expect(page.locator('[data-target][data-area="saltings"]')).toBeInViewport({ ratio: 1 });
});
