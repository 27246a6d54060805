// On a phone the board has the screen, opens on the player's own forces, and leaves the orders in view.
import type { Locator } from "@playwright/test";
import { beginGame, button, expect, nextDecision, openPage, PHONE, test } from "./support";
import { pieceOn, skirmish, squarePoint, tapSquares } from "./support-frontier";
import { tapAfresh } from "./support-pointer";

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
  expect((await boxOf(tray)).height).toBeGreaterThanOrEqual(40);
  await tray.tap();
  await expect(button(page, "Detach infantry")).toBeInViewport({ ratio: 1 });
  await button(page, "Detach infantry").tap();
  await expect(page.locator('[data-target][data-area="saltings"]')).toBeInViewport({ ratio: 1 });
});

test("a war opens on a corps sooner than a garrison, and stays with an attack until it is settled", async ({
  page,
}) => {
  await beginGame(
    page,
    `sandtable 1
game campaign
sheet 1200 400
area home town red
area camp open red
area gate town blue
link camp home gate
at home 100 200
at camp 900 200
at gate 1080 200
place red home 1inf
place red camp I 3inf 1cav
place blue gate 3inf
play
roll 6 1
first
roll 3
`,
  );
  const tray = (area: string) => page.locator(`[data-area=${area}] [data-force]`);
  await expect(tray("camp")).toBeInViewport({ ratio: 1 });
  await tapAfresh(page, tray("camp"));
  await tapAfresh(page, page.locator('[data-target][data-area="gate"]'));
  await tapAfresh(page, button(page, "Attack Gate"));
  await expect(button(page, "Fight it out")).toBeVisible();
  await expect(tray("gate")).toBeInViewport({ ratio: 1 });
});
