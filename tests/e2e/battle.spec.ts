import type { Page } from "@playwright/test";
import { loadEngine } from "../web/engine";
import {
  autosave,
  beginGame,
  button,
  expect,
  expectAccessible,
  nextDecision,
  openPage,
  PHONE,
  savedFile,
  test,
} from "./support";
import {
  clickSquares,
  hoverSquare,
  pieceOn,
  recordOf,
  skirmish,
  squarePoint,
  tapSquares,
} from "./support-frontier";
import { endPhase, tapOnward } from "./support-pointer";

const DUEL = skirmish(
  "board 4 5; limit 1; hill 1 b4; objective d2 2; piece red infantry b1 north; piece red cavalry d1 north;" +
    "piece blue native-infantry b4 south; play; roll 6 1",
);
const CLOSE_DUEL = DUEL.replace("infantry b1", "infantry b2");

const card = (page: Page) => page.locator(".fr-card").first();

async function clickOrder(page: Page, action: string): Promise<void> {
  const [verb, from = "", to = "", facing] = action.split(" ");
  if (verb === "move") {
    await clickSquares(page, ...new Set([from, to]));
    const made = recordOf(await autosave(page)).at(-1);
    if (made !== action) await button(page, `Face ${facing}`).click();
  } else if (verb === "fire") await clickSquares(page, to);
  else if (verb === "attack") await clickSquares(page, from);
  else if (verb === "advance") await button(page, /^Advance/).click();
  else await endPhase(page);
}

test("a whole battle by clicks, from the start screen to the end screen", { tag: "@slow" }, async ({
  page,
}) => {
  const engine = await loadEngine();
  const adviser = engine.agent("recruit", 1);
  await openPage(page);
  await page.getByRole("link", { name: "First Contact" }).click();
  await button(page, "Begin").click();
  const verbs = new Set<string | undefined>();
  while (await nextDecision(page)) {
    const before = await autosave(page);
    const { action } = engine.read(before, (game) => {
      adviser.begin(game);
      while (!adviser.think(0));
      return adviser.choice();
    });
    await clickOrder(page, action);
    expect(recordOf(await autosave(page))[recordOf(before).length]).toBe(action);
    verbs.add(action.split(" ")[0]);
  }
  expect([...verbs]).toEqual(expect.arrayContaining(["move", "fire", "end"]));
  const view = engine.read(await autosave(page), (game) => game.view());
  expect(view.result).not.toBeNull();
  await expect(page.getByRole("dialog")).toContainText(view.prompt);
  await expectAccessible(page);
});

test("the mouse sees odds and reasons, drags, changes a facing and undoes", async ({ page }) => {
  await beginGame(page, CLOSE_DUEL, { pair: true });
  await nextDecision(page);
  await clickSquares(page, "b2");
  await hoverSquare(page, "b3");
  // Power 5 less 1 for the hill, against 4: each strikes two times in three.
  await expect(card(page)).toContainText(
    /22% attacker wins.*44% both fall.*11% neither.*22% defender wins.*uphill −1/i,
  );
  await expectAccessible(page);
  await clickSquares(page, "d5");
  await expect(page.locator(".panel-body [role=alert]")).toContainText("d5");

  await page.mouse.move(...(await squarePoint(page, "d1")));
  await page.mouse.down();
  await page.mouse.move(...(await squarePoint(page, "d2")), { steps: 3 });
  await page.mouse.up();
  await page.locator("[data-facing=east]").click();
  expect(recordOf(await savedFile(page))).toEqual(["roll 6 1", "move d1 d2 east"]);

  await button(page, "Undo").click();
  await expect(pieceOn(page, "d1")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a shot at one's own men must be ordered twice", async ({ page }) => {
  const file = skirmish(
    "board 5 6; piece red field-gun c1 north; piece red infantry a3 north; piece blue infantry d5 south",
  );
  await beginGame(page, file, { pair: true });
  await nextDecision(page);
  // On the mark one time in three, and then a hit one time in two.
  await expect(card(page)).toContainText(/17% to hit an enemy.*0% to hit a friend/);
  await clickSquares(page, "a3");
  await expect(page.locator(".panel-body [role=alert]")).toContainText("likelier to hit a friend");
  await expect(page.locator(".game")).toHaveAttribute("data-step", "0");
  await clickSquares(page, "a3");
  await expect(page.locator(".log")).toContainText("fired at a3");
});

test("deployment, arrivals and exits", async ({ page }) => {
  const file = skirmish(
    "board 4 6; limit 2; deploy red a1:b2; exit red wagon 3 a2; arrive 1 red cavalry d1 north;" +
      "piece red wagon b1 north; piece blue position-gun d6 north",
  );
  await beginGame(page, file, { pair: true });
  await nextDecision(page);
  await clickSquares(page, "b1", "a2");
  await button(page, "End deployment").click();
  while ((await nextDecision(page)) === "blue") await endPhase(page, "End movement");
  await expect(pieceOn(page, "d1")).toBeVisible();
  await clickSquares(page, "a2");
  await button(page, "Leave for 3 points").click();
  await expect(page.locator(".score-red")).toContainText("score 3");
});

test("a whole battle by keys, read out as it goes", async ({ page }) => {
  await beginGame(page, CLOSE_DUEL, { pair: true });
  await expect(page.getByRole("application")).toBeFocused();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("n", "ArrowUp");
  await expect(page.getByRole("status", { name: "Cursor" })).toContainText(
    /b3, facing north.*Power 4 against 4/,
  );
  await press("Enter", "n", "ArrowUp", "r", "Enter", "e");
  await expect(page.getByRole("log")).toContainText("moved from d1 to d2");
  await press("Enter");
  while (await nextDecision(page)) await press("e", "y");
  await press("Escape");
  expect(recordOf(await savedFile(page)).slice(1, 5)).toEqual([
    "move b2 b3 north",
    "move d1 d2 east",
    "end",
    "attack b3",
  ]);
});

test("a hint gives a reason, and an animation can be skipped", async ({ page }) => {
  await beginGame(page, DUEL, { pair: true, pace: "slow" });
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText(/[.:] .*\w+ \w+/);
  await button(page, "Put the hint away").click();
  await expect(page.locator(".hint")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toBeVisible();
  // With the clock stopped, only a skip can end the animation.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, "Do it").click();
  await button(page, "Skip").click();
  await expect(page.locator(".game")).toHaveAttribute("data-step", "2");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole battle by touch, with the odds before contact, and a pinch", async ({ page }) => {
    await beginGame(page, CLOSE_DUEL, { pair: true });
    await nextDecision(page);
    await tapSquares(page, "d1", "d2", "b2", "b3");
    await expect(card(page)).toBeInViewport();
    await expect(pieceOn(page, "d2")).toBeVisible();
    await expect(pieceOn(page, "b3")).toHaveCount(0);
    await tapSquares(page, "b3");
    await expect(pieceOn(page, "b3")).toBeVisible();
    await expectAccessible(page);

    const session = await page.context().newCDPSession(page);
    const [x, y] = await squarePoint(page, "b3");
    const fingers = (apart: number) => [-apart, apart].map((dx, id) => ({ x: x + dx, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await button(page, "Show the whole board").tap();

    while (await nextDecision(page)) await tapOnward(page);
    await expect(page.locator(".log")).toContainText("attacked");
  });
});
