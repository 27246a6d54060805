// No control changes under a pointer that is on its way to it, or that presses twice.
import type { Page } from "@playwright/test";
import { autosave, beginGame, button, expect, nextDecision, openPage, PHONE, test } from "./support";
import { clickSquares, recordOf, skirmish, squarePoint } from "./support-frontier";
import { pause, pressTwice, tapTwice, travel, travelAndPress } from "./support-pointer";

/** The way from Near to the panel lies over Far, which can be attacked too. */
const WAR = `sandtable 1
game marnon
area home town red
area near open
area far town blue
link home near far
link near far
at home 200 100
at near 100 220
at far 300 220
place red home I 3inf
place blue near 1inf
place blue far 1inf
play
roll 6 1
first
roll 3
`;

const GUNS = skirmish(
  "board 7 7; piece red field-gun d2 north; piece red infantry a1 north; piece blue infantry a2 east;" +
    "piece blue infantry d5 south; piece blue infantry c6 south",
);

const corps = (page: Page) => page.locator('[data-force^="I "]');
const record = async (page: Page) => recordOf(await autosave(page));
const question = (page: Page) => page.getByRole("dialog");

test("in a war the forecast stays on the way to Attack, and no double click ends the turn", async ({
  page,
}) => {
  await beginGame(page, WAR, { pair: true });
  await nextDecision(page);
  await pressTwice(page, corps(page));
  await pressTwice(page, button(page, "Put down"));
  await expect(question(page)).toHaveCount(0);
  await pressTwice(page, button(page, "End activations"));
  await expect(question(page)).toContainText("You still have 3 activations to use.");
  await travelAndPress(page, button(page, "Not yet"));
  expect(await record(page)).toHaveLength(3);

  await travelAndPress(page, corps(page));
  await travel(page, page.locator('[data-target][data-area="near"]'));
  await pause(page);
  // With the clock stopped, a slow machine cannot make the mouse seem to rest on the way.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await travel(page, page.locator('[data-target][data-area="far"]'));
  await expect(button(page, "Attack Far")).toBeVisible();
  await travel(page, button(page, "Attack Far"));
  await expect(page.locator(".war-forecast")).toContainText("chance of taking Near");
  await travelAndPress(page, button(page, "Attack Near"));
  expect((await record(page))[3]).toBe("attack home near I 3inf");
});

test("a double click on a button neither draws on the sheet that it opens nor selects a word", async ({
  page,
}) => {
  await openPage(page, "#/editor");
  await pressTwice(page, button(page, "New war"), () => page.getByRole("application").waitFor());
  await pause(page);
  await expect(page.getByLabel("Still to mend")).toContainText("this has 0");
  await pressTwice(page, button(page, "Hide the text"));
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
});

test("in a battle the keys and the Fire button go for the square that was meant", async ({ page }) => {
  await beginGame(page, GUNS, { pair: true });
  await nextDecision(page);
  for (const key of ["t", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".panel-body [role=alert]")).toContainText("a2");
  await page.keyboard.press("e");
  await expect(question(page)).toContainText("still has a shot worth taking");
  await page.keyboard.press("Enter");
  await expect(question(page)).toHaveCount(0);
  expect(await record(page)).toEqual([]);

  for (const square of ["d5", "c6"]) {
    await travel(page, await squarePoint(page, square));
    await pause(page);
    await page.locator(".prompt").hover();
    await expect(button(page, `Fire at ${square}`)).toBeVisible();
  }
  await travelAndPress(page, button(page, "Fire at c6"));
  expect((await record(page))[0]).toBe("fire d2 c6");
});

test("a lesson keeps the keyboard, turns one page for a double click, and asks for nothing that it bars", async ({
  page,
}) => {
  await openPage(page, "#/lesson/frontier");
  await expect(page.locator(".prompt")).toHaveText("Read the lesson, and then press its button.");
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("application")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".coach h2")).toContainText("Marching");
  await clickSquares(page, "d1", "d4");
  await travelAndPress(page, button(page, "End movement"));
  await expect(button(page, "Next")).toBeFocused();
  await pressTwice(page, button(page, "Next"));
  await expect(page.locator(".coach h2")).toContainText("Battle");
});

test("the war lesson cannot be halted half-way, and is the same a second time", async ({ page }) => {
  for (const _ of ["first", "second"]) {
    await page.goto("about:blank");
    await openPage(page, "#/lesson/marnon");
    await button(page, "Next").click();
    await button(page, "Move first").click();
    await page.locator('[data-force="II 1inf 2cav"]').click();
    await button(page, "Detach infantry").click();
    await page.locator('[data-target][data-area="kingswood"]').click();
    await expect(page.locator(".panel-body")).toContainText("may ride on");
    await expect(button(page, "Halt here")).toHaveCount(0);
    await page.keyboard.press("Escape");
    await page.locator('[data-target][data-area="saltings"]').click();
    await expect(page.locator(".coach")).toContainText("A single figure");
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps on End movement end it once", async ({ page }) => {
    const file = skirmish(
      "board 4 5; piece red infantry b2 north; piece blue infantry b4 south; play; roll 6 1; move b2 b3 north",
    );
    await beginGame(page, file, { pair: true });
    await nextDecision(page);
    await tapTwice(page, button(page, "End movement"), () => button(page, "Attack b4").waitFor());
    expect((await record(page)).slice(2)).toEqual(["end"]);
  });

  test("two taps on Put down only put down", async ({ page }) => {
    await beginGame(page, WAR, { pair: true });
    await corps(page).tap();
    await tapTwice(page, button(page, "Put down"));
    await expect(page.locator("[data-target]")).toHaveCount(0);
    await expect(question(page)).toHaveCount(0);
    expect(await record(page)).toHaveLength(3);
  });
});
