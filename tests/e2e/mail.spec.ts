import type { Page } from "@playwright/test";
import { markGame, writeLetter } from "../../web/src/features/mail/letter";
import { button, expect, expectAccessible, openPage, pasteText } from "./support";
import { march, strip, test, WAR, writeNote } from "./support-afar";
import { endPhase } from "./support-pointer";

async function send(page: Page): Promise<string> {
  const letter = await page.getByRole("textbox", { name: "The message" }).inputValue();
  await button(page, "Copy the message").click();
  return letter;
}

const wrapped = (text: string) => text.replace(/(.{1,68})(?: |$)/gm, "$1\n");
const quoted = (text: string) => text.replace(/^/gm, "> ");

test("two friends play by e-mail, through all that a mail program does to a message", async ({
  page,
  friend,
}) => {
  await openPage(page);
  await pasteText(page, WAR);
  await button(page, "Play by e-mail").click();
  await expect(strip(page)).toContainText("on trust");
  await march(page, "west", "hill");
  await endPhase(page, "End activations");
  await expect(strip(page)).toHaveText("Now send the game.");
  await writeNote(page, "Your turn, old friend.");
  await button(page, "Send").click();
  await expectAccessible(page);
  const first = await send(page);
  await expect(button(page, "Undo")).toBeDisabled();

  await openPage(friend);
  await pasteText(friend, `Dear Ann,\n\n${wrapped(first)}\nYours,\nBob`);
  await expect(friend.locator(".afar-note")).toHaveText("Red writes: Your turn, old friend.");
  await endPhase(friend, "End activations");
  await button(friend, "Send the end to your friend").click();
  const second = await send(friend);

  await page.reload();
  await button(page, "Open the reply").click();
  await page.getByLabel("Your friend's message").fill(second.replace("march west hill 1inf\n", ""));
  await button(page, "Play their moves").click();
  await expect(page.getByRole("dialog")).toContainText("does not continue your game");
  await page
    .getByLabel("Your friend's message")
    .fill(quoted(`${wrapped(second)}\nAnn\n\nOn Monday Bob wrote:\n${quoted(first)}`));
  await button(page, "Play their moves").click();
  await expect(page.getByRole("dialog", { name: "Defeat" })).toContainText("These dice are on trust");
});

test("a friend's staff chooses their retreat, so that the turn goes on without a letter", async ({
  page,
}) => {
  const attacked = `${WAR.replace("west 1inf", "west I 1inf 2cav").replace("gate 1inf", "gate 1inf 1cav")}attack west gate I 1inf 2cav
roll 6 6 1 2 3
roll 1 2 3 4
`;
  await openPage(page);
  await pasteText(page, writeLetter({ file: markGame(attacked, "0123456789ab"), from: "blue", staff: true }));
  await button(page, "Send").click();
  expect(await send(page)).toMatch(/\nretreat rear 1\w+\nend\nroll \d\n# sent by red\n$/);
});
