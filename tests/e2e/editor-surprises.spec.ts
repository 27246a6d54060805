// The editor's Surprises tab: each device through its menus, with no notation typed.
import { button, expect, test } from "./support";
import { Hand, square } from "./support-editor";
import { pressTwice } from "./support-pointer";

const card = (page, name) => page.getByRole("group", { name });

test("a diced force, a blown bridge, a column, a blind and orders are made from menus", async ({ page }) => {
  const hand = new Hand(page);
  await hand.start("battle");
  await hand.press("Road");
  await hand.drag(square("e2"), square("e8"));
  await hand.press("Forces");
  await hand.tap(square("e2"));

  await hand.press("Surprises");
  await hand.press("Add a choice");
  await page.getByLabel("Set up: 4").selectOption("low");
  for (const [result, place] of [
    ["Low", "c11"],
    ["High", "h11"],
  ]) {
    await hand.press(`Draw ${result}`);
    await hand.choose("Blue");
    await hand.tap(square(place));
    await hand.press("Surprises");
  }

  await hand.choose("Events");
  await pressTwice(page, button(page, "Add an event"));
  await expect(page.getByLabel("When", { exact: true })).toHaveCount(1);
  await page.getByLabel("When", { exact: true }).selectOption("holds");
  await hand.tap(square("e4"));
  await page.getByLabel("Roll", { exact: true }).selectOption("4");
  await page.getByLabel("Add what it does").selectOption("score");
  await hand.type("Points", "5");
  await page.getByLabel("Add what it does").selectOption("bring");
  await hand.press("Change the ground");
  await hand.press("Rub out");
  await hand.tap(square("e5"));

  await hand.press("Surprises");
  await hand.choose("Arrivals");
  await hand.press("Add a column");
  await hand.press("Dice for another entry");
  await hand.tap(square("l3"));
  await page.getByLabel("Its lost pieces come back").check();
  await hand.choose("Blinds");
  await hand.press("Add a blind");
  await page.getByLabel("It turns out to be: 6").selectOption("cavalry");
  await hand.choose("Orders");
  await card(page, "Blue").getByRole("button", { name: "Add a task" }).dblclick();
  await expect(page.getByLabel("The order")).toHaveCount(1);
  await card(page, "Blue").getByLabel("The order").selectOption("attack");
  await card(page, "Blue").getByLabel("The commander").selectOption("bold");

  await page.reload();
  const lines = (await hand.text()).split("\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "choice set-up 1-4 low 5-6 high",
      "if low piece blue infantry c11 south",
      "if high piece blue infantry h11 south",
      "event alarm when red holds e4 with any for 1 on 4+",
      "then alarm score red 5",
      "if alarm clear road e4/e5 e5/e6",
      "enter relief 4-6 l3 north",
      "waves relief 3 after 2",
      "blind dust as infantry 1-2 nothing 3-5 infantry 6 cavalry",
      "task blue any attack",
      "commander blue bold",
    ]),
  );
  await hand.press("Play it");
  await expect(page.getByRole("heading", { name: "A new battle" })).toBeVisible();
});
