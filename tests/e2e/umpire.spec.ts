// Umpire mode and the calculator, on a phone beside the table.
import {
  button,
  expect,
  expectAccessible,
  fromMenu,
  openPage,
  PHONE,
  pasteText,
  savedFile,
  test,
} from "./support";

test.use(PHONE);

const BATTLE = `sandtable 1
game frontier
board 6 6
objective c3 5
piece red infantry c1 north
piece blue cavalry c5 south
name c5 Lancers
`;

const WAR = `sandtable 1
game campaign
area camp town red
area mill town blue
link camp mill
place red camp I 2inf 1art
place blue mill 1inf
play
roll 6 1
first
roll 1
`;

async function beginUmpiring(page, file, dice) {
  await openPage(page);
  await pasteText(page, file);
  await page.getByLabel("Umpire a game with real figures").check();
  await page.getByRole("group", { name: "Whose dice" }).getByLabel(dice).check();
  await button(page, "Begin").tap();
}

async function tapDice(page, faces) {
  for (const face of faces) await button(page, `a ${face}`).tap();
}

const record = async (page) => (await savedFile(page)).split("\nplay\n")[1];

test("real dice are tapped in, an order waits, and an overruling is marked", async ({ page }) => {
  await beginUmpiring(page, BATTLE, "Both");
  await tapDice(page, [1, 6]);
  await expectAccessible(page);
  await button(page, "Done").tap();
  const order = page.locator(".umpire-order");
  await expect(order).toContainText(/Lancers: c5 to c3, facing/);
  await expect(page.locator(".umpire-result")).toContainText("won the first turn");
  await expect(page.locator(".prompt")).toContainText("An order of Blue");
  expect(await record(page)).toBe("roll 1 6\n");

  await page.reload();
  await order.getByRole("button", { name: "Done" }).tap();
  await expect(order).not.toContainText("Lancers");
  await fromMenu(page, "Overrule");
  const dialog = page.getByRole("dialog");
  await dialog.locator('[data-square="a2"]').tap();
  await dialog.getByLabel("Troop").selectOption("maxim");
  await button(page, "Place it at a2").tap();
  await dialog.getByLabel("East").check();
  await expectAccessible(page);
  await button(page, "Back to the game").tap();
  expect(await record(page)).toMatch(
    /\nmove c5 c3 \w+\numpire place red maxim a2 north\numpire turn a2 east\n$/,
  );
});

test("seven dice for six are refused and kept, and the program throws the other side's", async ({ page }) => {
  await beginUmpiring(page, `${WAR}attack camp mill I 2inf 1art\n`, "Red");
  await tapDice(page, [1, 2, 3, 4, 5, 6, 6]);
  await button(page, "Done").tap();
  await expect(page.locator(".refusal")).toContainText("waiting for 6 dice, but this roll has 7");
  await expect(page.getByText("Red: 7 of 6")).toBeVisible();
  await button(page, "Take back the last die").tap();
  await button(page, "Done").tap();
  await expect(page.locator(".dice-pad")).toHaveCount(0);
  expect(await record(page)).toMatch(/\nroll 1 2 3 4 5 6\nroll \d \d \d\n/);
});

test("the umpire changes figures and funds, and is told what cannot be", async ({ page }) => {
  await beginUmpiring(page, WAR, "Both");
  await fromMenu(page, "Overrule");
  const dialog = page.getByRole("dialog");
  await button(page, "Cavalry: one more").tap();
  await button(page, "Funds of Blue: one more").tap();
  await dialog.getByLabel("Nobody").tap();
  await expect(dialog.locator(".problem")).toBeVisible();
  await expect(dialog.getByLabel("Red", { exact: true })).toBeChecked();
  await button(page, "Back to the game").tap();
  expect(await record(page)).toMatch(/\numpire place red camp 1cav\numpire funds blue 1\n$/);
});

test("the calculator needs no game", async ({ page }) => {
  await openPage(page, "#/calculator");
  const odds = page.getByRole("region", { name: "The odds" });
  await page
    .getByRole("region", { name: "The defender" })
    .getByRole("button", { name: "Hill level: one more" })
    .tap();
  await expect(odds.getByRole("heading")).toHaveText("The defender falls about 7 times in 10.");
  await odds.getByText("The dice and the exact odds").tap();
  await expect(odds).toContainText(/uphill/i);
  await expect(odds).toContainText("56% both fall");
  await expectAccessible(page);

  await page.getByLabel("An attack on the map").check();
  await page.getByLabel("Terrain").selectOption("town");
  await expect(odds).toContainText(/The attack takes the town about \d times in 10/);
  await expect(odds).toContainText("Blue: 3 dice");
  await page.getByRole("region", { name: "The attackers" }).getByLabel("No").check();
  await expect(odds.locator(".problem")).toContainText("leader");
});

test("the pad and the dice to correct stay in view after a great throw", async ({ page }) => {
  const war = `sandtable 1
game marnon
area home town red
area gate town blue
link home gate
place red home I 4inf 1cav 2art
place blue gate 3inf
play
roll 6 1
first
roll 3
attack home gate I 4inf 1cav 2art
roll 1 1 2 2 3 3 4 4 5 5 6 6
`;
  await openPage(page, "#/scenario");
  await pasteText(page, war);
  await page.getByLabel("Two at this screen").check();
  await page.getByLabel("Umpire a game with real figures").check();
  await button(page, "Begin").tap();
  await expect(page.locator(".umpire-result")).toContainText("Red rolled");
  for (const name of ["Done", "Correct die 1, a 1"])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
});
