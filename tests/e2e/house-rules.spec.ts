// Playing under house rules: shooting, retreating and rallying by mouse, keys and touch.
import { execFileSync } from "node:child_process";
import {
  autosave,
  beginGame,
  button,
  expect,
  expectAccessible,
  fromMenu,
  openPage,
  PHONE,
  pasteText,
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
import { pause, pressTwice, tapAfresh, travelAndPress } from "./support-pointer";

// Every face of the table drives back, so no test depends on the dice.
const VOLLEYS = skirmish(
  `board 7 7; terrain bog b3; terrain-look bog marsh; going any bog stop; strength any 3; table volley 1-6 retreat;
  shoot any-infantry range 3 dice 1 on volley; modify shoot die +1 if not moved; activations any 3; exhaust any 50%;
  option retreats chosen; option initiative red; piece red infantry d2 north; piece red infantry f1 north;
  piece red infantry a1 north; pinned a1; piece blue infantry d5 south; piece blue infantry f5 south; damage f5 1`,
);

const orders = async (page) => recordOf(await autosave(page)).filter((line) => !line.startsWith("roll"));
const panel = (page) => page.locator(".panel-body");

test("by mouse and keys, a piece shoots, retreats, stands and rallies", async ({ page }) => {
  await beginGame(page, VOLLEYS, { pair: true });
  await expect(pieceOn(page, "f5").locator(".fr-weakened")).toHaveText("2");
  await expect(pieceOn(page, "a1").locator(".fr-pin")).toBeVisible();
  await button(page, "End movement").click();
  await expect(page.getByRole("dialog")).toContainText(
    "1 piece could still shoot. 1 piece could still rally.",
  );
  await button(page, "Not yet").click();
  await hoverSquare(page, "b3");
  await expect(panel(page)).toContainText("b3: bog. It ends the move of any troop");

  await clickSquares(page, "d2", "f5");
  await expect(panel(page).getByRole("alert")).toContainText("f5 is out of range");
  await hoverSquare(page, "d5");
  await expect(panel(page)).toContainText("100% driven back");
  await expect(panel(page)).toContainText("+1 to each die: it has not moved");
  await expectAccessible(page);
  await pressTwice(page, await squarePoint(page, "d5"), () =>
    expect(button(page, "Retreat to d6")).toBeVisible(),
  );
  await expect(panel(page)).toContainText("The last throw");
  await clickSquares(page, "d4");
  await expect(panel(page).getByRole("alert")).toContainText("must lead further");
  await clickSquares(page, "c5");
  await expect(pieceOn(page, "c5")).toBeVisible();
  await expect(panel(page)).toContainText("Activations left 2");

  await clickSquares(page, "f1");
  await hoverSquare(page, "f2");
  await expect(panel(page)).toContainText("From f2, it can shoot at f5");
  await clickSquares(page, "f2");
  await expect(button(page, "Shoot at f5")).toBeVisible();
  await page.keyboard.press("Enter");
  await travelAndPress(page, button(page, "Stand fast"));
  await page.keyboard.press("y");
  await expect(pieceOn(page, "f5").locator(".fr-weakened")).toHaveText("1");
  await expect(panel(page)).toContainText("1 more strength to lose");

  await page.keyboard.press("n");
  await expect(button(page, "Rally")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator(".board-area .fr-pin")).toHaveCount(0);
  expect(await orders(page)).toEqual([
    "shoot d2 d5",
    "retreat d5 c5",
    "move f1 f2 north",
    "shoot f2 f5",
    "stand f5",
    "rally a1",
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps shoot, and an umpire enters many dice and changes a piece", async ({ page }) => {
    await openPage(page, "#/scenario");
    await pasteText(
      page,
      VOLLEYS.replace("1-6 retreat", "1-4 miss 5-6 retreat").replace("dice 1 ", "dice 14 "),
    );
    await page.getByLabel("Two at this screen").check();
    await page.getByLabel("Umpire a game with real figures").check();
    await button(page, "Begin").tap();
    await expect(button(page, "End movement")).toHaveAttribute("aria-disabled", "false");
    await pause(page);
    await tapSquares(page, "d2", "d5");
    await expect(page.locator(".dice-fallen")).toContainText("0 of 14");
    await page.keyboard.type("11112222333334");
    await expect(page.locator(".dice-fallen")).toContainText(/14 of 14.*4×.*4×.*5×.*1×/);
    await tapAfresh(page, button(page, "Done"));
    await tapAfresh(page, button(page, "Retreat to d6"));
    await expect(page.getByRole("button", { name: /^Correct die/ })).toHaveCount(4);

    await fromMenu(page, "Overrule");
    await page.getByLabel("Strength").selectOption("1");
    await page.getByLabel("Pinned").check();
    await expect(page.getByRole("dialog")).toContainText("The umpire pinned");
    expect(await orders(page)).toEqual([
      "shoot d2 d5",
      "retreat d5 d6",
      "umpire strength d2 1",
      "umpire pin d2",
    ]);
  });
});

test("a finished game under a rule set opens as that game", async ({ page }) => {
  const command = "selfplay first-contact --rules rifle-and-nerve --red recruit --blue recruit --seed 2";
  await openPage(page, "#/scenario");
  await pasteText(page, execFileSync("build/sandtable", command.split(" "), { encoding: "utf8" }));
  await expect(page.getByRole("button", { name: /report/i }).first()).toBeVisible();
  await expect(page.locator(".board-area .fr-strength").first()).toBeVisible();
});
