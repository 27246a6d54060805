// No field of either editor loses work. The pointer travels, and names are typed a key at a time.
import type { Locator, Page } from "@playwright/test";
import { button, expect, openPage, PHONE, test } from "./support";
import { Hand, problems, square, textBox } from "./support-editor";
import { skirmish } from "./support-frontier";
import { press, pressTwice, travelAndPress } from "./support-pointer";
import type { Spot } from "./support-touch";

const WAR = `sandtable 1
game marnon
area west town red
area east town blue
at west 200 200
at east 310 200
`;

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function pressMap(page: Page, spot: Spot): Promise<void> {
  const [onScreen = spot] = await new Hand(page).onScreen([spot]);
  await travelAndPress(page, onScreen);
}

async function retype(page: Page, target: Locator, text: string): Promise<void> {
  await travelAndPress(page, target);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
}

/** Stores a draft as release 0.1 did, and opens it. */
async function openDraft(page: Page, text: string): Promise<void> {
  await page.addInitScript((draft) => (localStorage["sandtable:draft:mjm0ab00test"] ??= draft), text);
  await openPage(page, "#/editor/mjm0ab00test");
}

test("a war's leaders and areas take any name, and a refused one costs nothing", { tag: "@slow" }, async ({
  page,
}) => {
  await openDraft(page, WAR);
  await expect(problems(page)).toContainText("no way leads from West to East", { ignoreCase: true });
  await expect(problems(page)).toContainText("no troops");
  await expect(problems(page)).not.toContainText("Ready");
  await press(page, "Border");
  await new Hand(page).drag([200, 200], [310, 200]);
  await press(page, "Pick, move");
  await pressMap(page, [310, 200]);
  await retype(page, field(page, "The area's name"), "Москва");
  await press(page, "Forces");
  await press(page, "Cavalry: one more");
  await expect(problems(page)).not.toContainText("way");

  await pressMap(page, [200, 200]);
  await retype(page, field(page, "Infantry"), "3");
  await pressTwice(page, button(page, "Add a leader"));
  await retype(page, field(page, "The leader's name"), "Blücher");
  await expect(field(page, "Leader 2's name")).toHaveCount(0);
  await press(page, "Add a leader");
  await retype(page, field(page, "Leader 2's name"), "Blücher");
  await expect(page.getByRole("alert")).toContainText("already has a leader");
  await page.reload();
  await press(page, "Forces");
  await pressMap(page, [200, 200]);
  await expect(field(page, "Leader 2's name")).toHaveValue("Blücher");
  await retype(page, field(page, "Leader 2's name"), "Marshal Ney");
  await travelAndPress(page, page.getByRole("radio", { name: "Nobody" }));
  await expect(page.getByLabel("Notices")).toContainText("Take them off first");
  await expect(textBox(page)).toHaveValue(
    /place red west I II 3inf\nname-leader red I Blücher\nname-leader red II Marshal Ney\n/,
  );
  await expect(problems(page)).toHaveText("Ready to play.");

  await press(page, "Play it");
  await page.getByLabel("Two at this screen").check();
  await press(page, "Begin");
  await expect(page.getByRole("application")).toContainText("Москва");
  await expect(page.getByRole("application")).toContainText("Blü");
});

test("a battle outlives a long briefing, a smaller board and a change of troop type", {
  tag: "@slow",
}, async ({ page }) => {
  const armies = "piece red infantry c2 north; piece blue maxim c9 south";
  await openDraft(page, skirmish(`limit 4; river a5:l5; ${armies}; arrive 5 red cavalry l1 north`));
  await expect(problems(page)).toContainText("never arrives");
  await press(page, "Hide the text");
  await page.reload();
  await expect(textBox(page)).toBeHidden();
  await press(page, "Bridge");
  await pressMap(page, square("c5"));
  await press(page, "Squares across: one fewer");
  await expect(page.getByLabel("Notices")).toContainText("no room for 1 arrival");
  await expect(problems(page)).toHaveText("Ready to play.");

  await press(page, "Story");
  await field(page, "Briefing").fill("The guns opened at dawn. ".repeat(200));
  await field(page, "Title").fill("Dawn ".repeat(900));
  await expect(page.getByRole("alert")).toContainText("4,096");
  await expect(page.getByRole("application")).toBeVisible();
  expect((await field(page, "Briefing").inputValue()).match(/dawn\./g)).toHaveLength(200);

  await press(page, "Forces");
  await press(page, "Change this type…");
  await retype(page, field(page, "Name"), "Maxim");
  await press(page, "Change it");
  await expect(page.getByRole("dialog")).toContainText("already a troop type called Maxim");
  await retype(page, field(page, "Name"), "Zouaves");
  await page.keyboard.press("Escape");
  await press(page, "Change this type…");
  await press(page, "Change it");
  await press(page, "Show the text");
  await expect(textBox(page)).toHaveValue(/road c4 c6[\s\S]*piece red zouaves c2 north/);
  await press(page, "Change this type…");
  await press(page, "Remove this type and its 1 piece");
  await expect(textBox(page)).not.toHaveValue(/zouaves/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an arrival that was left off the board is removed without the text", async ({ page }) => {
    await openDraft(
      page,
      skirmish("board 4 4; piece red maxim a1 n; piece blue maxim d4 s; arrive 2 red cavalry l1 n"),
    );
    await expect(problems(page)).toContainText("An arrival: l1 is off the board");
    await expect(page.locator(".ed-warning")).toHaveCount(0);
    await button(page, "Remove it").tap();
    await expect(problems(page)).toHaveText("Ready to play.");
    await page.getByRole("link", { name: "Your scenarios" }).tap();
    const row = page.getByRole("region", { name: "Your scenarios" }).getByRole("listitem");
    await expect(row.locator(".game-row-picture > svg")).toBeVisible();
    await expect(row).toContainText(await page.evaluate(() => String(new Date().getFullYear())));
  });
});
