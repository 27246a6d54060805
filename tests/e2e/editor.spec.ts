// Making scenarios by clicks, and what can then be done with them.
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
import { buildBattle, buildWar, Hand, problems, square, textBox } from "./support-editor";
import { skirmish } from "./support-frontier";

const HOSTILE = "</script><b>The Mill</b>";
const DUEL = "board 12 12; wood a1:b1 # old oaks; piece red infantry c2 north; piece blue maxim c9 south";

/** Gives the battle or the war one round, has two computers fight it, and opens its report. */
async function playAndReport(page: Page, hand: Hand, round: string): Promise<void> {
  await hand.press("Rules");
  await hand.choose("Options");
  await hand.type(`Last ${round}`, "1");
  await hand.press("Play it");
  await hand.choose("Watch two computers");
  await hand.press("Begin");
  expect(await nextDecision(page)).toBeNull();
  await page.getByRole("dialog").getByRole("button", { name: "Battle report" }).click();
  await expect(page.getByRole("heading", { name: "The orders of battle" })).toBeVisible();
}

async function openDuel(page: Page): Promise<Hand> {
  const hand = new Hand(page);
  await hand.start("battle");
  await expect(problems(page)).toContainText("To do Red has no pieces: open Forces");
  await textBox(page).fill(skirmish(DUEL));
  return hand;
}

test("a 12 by 12 battle is built in 38 actions, played and reported, and its words stay text", {
  tag: "@slow",
}, async ({ page }) => {
  const hand = new Hand(page);
  await buildBattle(hand, HOSTILE);
  expect(hand.actions).toBe(38);
  const text = await hand.text();
  expect([text.match(/^piece red/gm)?.length, text.match(/^piece blue/gm)?.length]).toEqual([12, 12]);
  for (const line of ["option walls cover", "hill 1 b8:d9", "road f1 f7 g7 g12", "wall h6/h7 i6/i7 j6/j7"])
    expect(text).toContain(`\n${line}\n`);
  await expectAccessible(page);
  await playAndReport(page, hand, "sequence");
  await expect(page.locator("h1")).toHaveText(HOSTILE);
});

test("a war is traced over a picture, played and reported", { tag: "@slow" }, async ({ page }) => {
  const hand = new Hand(page);
  await buildWar(hand, "war");
  expect(await hand.text()).toContain("place red port-real I 3inf");
  await hand.press("Map");
  const input = page.getByLabel("A picture to draw over");
  await input.setInputFiles({ name: "map.png", mimeType: "image/png", buffer: Buffer.from("<svg/>") });
  await expect(page.getByText("map.png is no picture")).toBeVisible();
  await hand.press("Dismiss");
  await input.setInputFiles({ name: "map.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(page.locator("image")).toHaveAttribute("href", /^data:image\/jpeg;base64,\/9j\//);
  await page.reload();
  await expect(page.locator("image")).toBeAttached();
  await expectAccessible(page);
  await playAndReport(page, hand, "turn");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a campaign is built by touch, played and reported", async ({ page }) => {
    const hand = new Hand(page, true);
    await buildWar(hand, "campaign");
    expect(await hand.text()).toMatch(/^game campaign$[\s\S]*^river area-2 area-7$/m);
    await playAndReport(page, hand, "turn");
  });
});

test("text and board follow each other, with mistakes marked, and all is undone and kept", async ({
  page,
}) => {
  const hand = await openDuel(page);
  await hand.press("Wood");
  await hand.tap(square("a1"));
  await expect(textBox(page)).toHaveValue(/wood b1 # old oaks/);
  await hand.press("Lake, crag");
  await hand.tap(square("c2"));
  await expect(problems(page)).toContainText("c2");
  await expect(page.locator(".ed-warning")).toHaveCount(1);
  await expect(page.locator(".faulty")).toHaveText("piece red infantry c2 north");
  await hand.press("Play it");
  await expect(page.getByText(/^Not yet/)).toBeVisible();

  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+Shift+z");
  await expect(problems(page)).toHaveText("Ready to play.");
  await hand.type("Squares deep", "8");
  await expect(page.getByLabel("Notices")).toContainText("no room for 1 piece.");
  await hand.press("Undo");

  await hand.press("Town");
  await page.getByRole("application").focus();
  for (const key of ["ArrowDown", "Shift+ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.reload();
  await expect(textBox(page)).toHaveValue(/wood b1 # old oaks\ntown b11:b12 a12/);
});

test("troop types, arrivals, exits and deployment are set without the text", async ({ page }) => {
  const hand = await openDuel(page);
  await hand.press("Forces");
  await hand.tap(square("c2"));
  await hand.tap(square("c2"));
  await hand.drag(square("c2"), square("d3"));
  await hand.press("Define a troop type…");
  await hand.type("Name", "Camel Corps");
  await hand.type("Battle power", "7");
  await hand.press("Define it");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("6");
  await hand.type("Battle power", "3");
  await hand.press("Define it");
  await hand.press("Mission");
  await hand.press("Arrival");
  await hand.tap(square("a2"));
  await hand.press("Exit");
  await hand.drag(square("a12"), square("c12"));
  await hand.press("Deploy");
  await hand.drag(square("c1"), square("f3"));
  const lines = (await hand.text()).split("\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "piece red infantry d3 east",
      "troop camel-corps infantry move 2 power 3 worth 1",
      "arrive 2 red camel-corps a2 east",
      "exit red any 3 a12:c12",
      "deploy red c1:f3",
    ]),
  );
  await expect(problems(page)).toHaveText("Ready to play.");
  await expectAccessible(page);
});

test("a scenario goes to the lab, and into a link that holds it", async ({ page }) => {
  const hand = await openDuel(page);
  await hand.press("Share");
  const box = page.getByLabel("A link that holds it all");
  await expect(box).toHaveValue(/^sandtable\.html#\/shared\//);
  const link = await box.inputValue();
  await hand.press("Close");
  await hand.press("Is it fair?");
  await expect(page.locator(".lab-results")).toContainText("won by");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.locator("h1")).toBeAttached();
  await pasteText(page, link.slice(0, -20));
  await expect(page.locator("h1")).toHaveText("This link is damaged");
  await pasteText(page, link);
  await hand.press("Change it in the editor");
  await expect(textBox(page)).toHaveValue(skirmish(DUEL));
});

test("a position of a game is the start of a scenario, which is listed until it is deleted", async ({
  page,
}) => {
  await beginGame(page, skirmish(`title Duel; ${DUEL}; play; roll 6 1; move c2 c4 east`), { pair: true });
  await fromMenu(page, "Edit from here");
  await expect(textBox(page)).toHaveValue(/piece red infantry c4 east/);
  await openPage(page, "#/editor");
  await expect(page.getByRole("link", { name: "Duel" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Delete Duel").click();
  await button(page, "Delete it").click();
  await page.reload();
  await expect(button(page, "New war")).toBeVisible();
  await expect(page.getByRole("link", { name: "Duel" })).toHaveCount(0);
});

test("a file with mistakes is opened, and neither another tab nor full storage loses work", async ({
  page,
}) => {
  await openPage(page, "#/editor");
  const buffer = Buffer.from(skirmish("title Café; wod a1"), "latin1");
  await page
    .getByLabel("Or open a scenario")
    .setInputFiles({ name: "a.sand", mimeType: "text/plain", buffer });
  await expect(page.locator("h1")).toHaveText("Café");
  await expect(problems(page)).toContainText("Line 4");

  const drafts = () =>
    page.evaluate(() =>
      Object.keys(localStorage).flatMap((key) => (key.includes("draft:") ? [localStorage[key]] : [])),
    );
  await page.evaluate(() => localStorage.setItem(`sandtable:draft:${location.hash.split("/")[2]}`, "theirs"));
  await textBox(page).fill(skirmish(DUEL));
  await expect(page.getByText("Another tab has changed")).toBeVisible();
  expect((await drafts()).sort()).toEqual([skirmish(DUEL), "theirs"]);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await textBox(page).fill(skirmish(`${DUEL}; title Unstored`));
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await new Hand(page).press("Play it");
  await page.goBack();
  await expect(textBox(page)).toHaveValue(/title Unstored/);
});
