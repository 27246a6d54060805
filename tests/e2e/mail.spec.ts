import type { Page } from "@playwright/test";
import { quoted, wrapped } from "../web/mail-manglers";
import { button, expect, expectAccessible, openPage, pasteText, savedFile } from "./support";
import { joinByLetter, march, plainLetter, strip, TITLE, test, WAR, writeNote } from "./support-afar";
import { endPhase } from "./support-pointer";

const dialog = (page: Page) => page.getByRole("dialog", { name: "Send the game" });

async function send(page: Page): Promise<string> {
  await button(page, "Copy the message").click();
  const letter = await page.getByRole("textbox", { name: "The message" }).inputValue();
  await dialog(page).getByRole("button", { name: "Close" }).click();
  return letter;
}

/** For Blue, whoever has won the initiative. */
async function passToRed(page: Page): Promise<void> {
  const second = button(page, "Move second");
  await expect(second.or(button(page, "Send"))).toBeVisible();
  if (await second.isVisible()) await second.click();
  await button(page, "Send").click();
}

test("two friends play by e-mail, through damage and a change of device, to a rematch", async ({
  page,
  friend,
}) => {
  await openPage(page, "#/scenario");
  await pasteText(page, WAR);
  await button(page, "Play by e-mail").click();
  await expect(strip(page)).toContainText("on trust");
  await march(page, "west", "hill");
  await endPhase(page, "End activations");
  await expect(strip(page)).toHaveText("Now send the game.");
  await writeNote(page, "Your turn, old friend.");
  await button(page, "Note").click();
  await page.getByLabel("Your note").fill("And mind the hill.");
  await page.reload();
  await button(page, "Note").click();
  await button(page, "Add the note").click();
  await button(page, "Send").click();
  await expectAccessible(page);
  const first = await send(page);
  await expect(button(page, "Undo")).toBeDisabled();

  await openPage(friend, "#/scenario");
  await joinByLetter(friend, `Dear Ann,\n\n${wrapped(first, 40)}\nYours,\nBob`);
  await expect(friend.locator(".afar-note")).toHaveText([/Your turn, old friend/, /And mind the hill/]);
  await endPhase(friend, "End activations");
  await button(friend, "Send the end to your friend").click();
  const second = await send(friend);

  await page.evaluate(() => localStorage.clear());
  await pasteText(page, first);
  await button(page, "I wrote it: I play Red").click();
  await expect(strip(page)).toHaveText("Waiting for Blue.");
  await button(page, "Open the reply").click();
  await page.getByLabel("Your friend's message").fill(`${second.slice(0, -120)}\n${quoted(first)}`);
  await button(page, "Play their moves").click();
  await expect(page.getByRole("dialog")).toContainText("Letter 2 is cut short");
  await button(page, "Send my last letter again").click();
  expect(await send(page)).toContain("Letter 1, from Red.");
  await button(page, "Open the reply").click();
  await expect(page.getByLabel("Your friend's message")).toHaveValue(/Letter 2/);
  await page
    .getByLabel("Your friend's message")
    .fill(quoted(`${second}\nOn Monday Bob wrote:\n${quoted(first)}`));
  await button(page, "Play their moves").click();
  await expect(page.getByRole("dialog", { name: "Defeat" })).toContainText("These dice are on trust");

  await button(page, "Rematch, with sides changed").click();
  await passToRed(page);
  await joinByLetter(friend, `${await send(page)}\n${quoted(second)}`);
  await expect(friend.getByText("You command Red.")).toBeVisible();
  await friend.evaluate(() => location.assign("#/"));
  await expect(friend.locator(".game-row")).toHaveText([/Your move.*Turn 1 of 1 · .*\d{4}/, /You won/]);
  await expect(friend.locator(".game-row-picture > svg")).toHaveCount(2);
});

test("standing orders are carried out on the friend's page, and games that have parted come back in step", {
  tag: "@slow",
}, async ({ page, friend }) => {
  const war = WAR.replace("limit 1", "limit 2\nfunds red 4");
  await openPage(page, "#/scenario");
  await pasteText(page, war);
  await button(page, "Play by e-mail").click();
  await endPhase(page, "End activations");
  await button(page, "Send").click();
  await page.getByLabel("If I win the initiative").selectOption("Move first");
  await page.getByLabel("Raising troops").selectOption("Raise none");
  await button(page, "Leave the rest to my staff").click();
  const first = await send(page);

  await openPage(friend, "#/scenario");
  await joinByLetter(friend, first);
  await endPhase(friend, "End activations");
  await endPhase(friend, "End raising");
  await passToRed(friend);
  const second = await send(friend);
  await pasteText(page, second);
  await expect(button(page, "End activations")).toBeVisible();
  const file = await savedFile(page);
  expect(file).toMatch(/\nend\n(roll \d \d\nend\n){2}(roll \d \d\n)+(first|second)\nroll \d\n$/);

  await pasteText(
    page,
    plainLetter(`${file.replace("first\nroll 3", "first\nroll 2")}end\nroll 1\nend\n`, "blue"),
  );
  await expect(page.getByRole("alert").first()).toContainText("does not follow your game");
  await button(page, "Take the game in this letter").click();
  await expect(page.locator(".end-reason")).toBeVisible();
  await page.evaluate(() => location.assign("#/"));
  await expect(page.getByLabel("Your games").getByRole("link", { name: TITLE })).toBeVisible();
});

test("a letter of release 0.1 has its staff choose a retreat, and is answered in both forms", async ({
  page,
}) => {
  const attacked = `${WAR.replace("west 1inf", "west I 1inf 2cav").replace("gate 1inf", "gate 1inf 1cav")}attack west gate I 1inf 2cav
roll 6 6 1 2 3
roll 1 2 3 4
`;
  await openPage(page, "#/scenario");
  await joinByLetter(page, plainLetter(attacked, "blue", true));
  await button(page, "Send").click();
  expect(await send(page)).toMatch(/SANDTABLEEND.*\nretreat rear 1\w+\nend\nroll \d\n# sent by red\n$/s);
});
