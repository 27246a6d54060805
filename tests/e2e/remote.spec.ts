import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { RemoteGame } from "../server/client";
import { Host } from "../server/host";
import { button, expect, expectAccessible, fromMenu, pasteText } from "./support";
import { log, march, strip, TITLE, test, WAR, writeNote } from "./support-afar";
import { endPhase } from "./support-pointer";

let data: string;
let host: Host;

test.beforeEach(async () => {
  data = mkdtempSync(join(tmpdir(), "sandtable-"));
  host = await Host.start({ data });
});

test.afterEach(async () => {
  await host.stop();
  rmSync(data, { recursive: true });
});

const visit = (page: Page, address = "") => page.goto(`${host.url}?pace=none${address}`);

test("two friends play from one link to a rematch, across a restart of the server", async ({
  page,
  friend,
}) => {
  const requested: string[] = [];
  friend.on("request", (request) => requested.push(request.url()));
  await visit(page);
  await expect(page.locator("h1")).toBeVisible();
  await pasteText(page, WAR);
  await button(page, "Play a friend by link").click();
  const link = new URL(await page.getByRole("textbox", { name: "Your friend's link" }).inputValue());
  await expectAccessible(page);
  await expect(page).toHaveURL(/#\/remote\/\w{32}\/red$/);

  await visit(friend, link.hash);
  await expect(friend.locator("h1")).toHaveText(TITLE);
  await expect(strip(friend)).toHaveText("Waiting for Red.");
  await expect(friend.getByText("You command Blue.")).toBeVisible();
  await expect(page).toHaveTitle(`(1) ${TITLE} · Sandtable`);
  await march(page, "west", "hill");
  await expect(friend.locator("[data-area=hill] [data-group]")).toBeVisible();
  await writeNote(friend, "<b>Really?</b>");
  await expect(page.locator(".afar-note")).toHaveText("Blue writes: <b>Really?</b>");
  await button(page, "Undo").click();
  await expect(friend.locator("[data-area=west] [data-group]")).toBeVisible();

  await host.kill();
  await expect(strip(friend)).toContainText("No connection");
  await march(page, "west", "hill");
  host = await Host.start({ data, port: host.port });
  await expect(friend.locator("[data-area=hill] [data-group]")).toBeVisible();
  await endPhase(page, "End activations");
  await expect(strip(friend)).toHaveText("Your move.");
  await expect(page).toHaveTitle(`${TITLE} · Sandtable`);
  await endPhase(friend, "End activations");

  for (const player of [page, friend])
    await expect(player.getByRole("dialog")).toContainText("The dice were fair: 1 of 3 rolls");
  await button(friend, "Rematch, with sides changed").click();
  await expect(friend).toHaveURL(/\/red$/);
  await page.getByRole("dialog").getByRole("button", { name: "Join the rematch" }).click();
  await expect(page).toHaveURL(friend.url().replace(/red$/, "blue"));
  const token = link.hash.split("/").at(-1) ?? "";
  expect(requested.filter((url) => url.split("#")[0]?.includes(token))).toEqual([]);
});

test("a player who returns finds the waiting games first, and is shown what happened", async ({ page }) => {
  const game = await RemoteGame.create(host.url, WAR);
  const idle = await RemoteGame.create(host.url, WAR.replace(TITLE, "A quiet front"));
  for (const { made } of [game, idle]) {
    await visit(page, `#/remote/${made.id}/${made.blue}`);
    await expect(page).toHaveURL(new RegExp(`${made.id}/blue`));
    await expect(strip(page)).toHaveText("Waiting for Red.");
  }
  await game.play("red", "march west hill 1inf", "end");
  await idle.play("red", "note red Thinking.");

  await page.goto(`${host.url}?pace=slow`);
  await expect(page.locator(".afar-standing")).toHaveText(["Your move", "Waiting for Red"]);
  await expect(page).toHaveTitle("(1) Sandtable");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("link", { name: TITLE }).click();
  await expect
    .poll(() => page.clock.runFor(20).then(() => strip(page).allTextContents()))
    .toEqual(["Since you were last here…"]);
  await page.clock.resume();
  await button(page, "Skip").click();
  await expect(strip(page)).toHaveText("Your move.");

  await fromMenu(page, "Orders to your staff");
  await page.getByLabel("Let my staff choose").check();
  await expect.poll(async () => (await game.status()).seats.blue.staff).toBe(true);
  await button(page, "Close").click();
  await fromMenu(page, "Resign");
  await button(page, "Resign for Blue").click();
  await expect(page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
});

test("a move whose answer is lost is made once, and a watcher sees it but cannot play", async ({
  page,
  friend,
}) => {
  const game = await RemoteGame.create(host.url, WAR);
  await visit(page, `#/remote/${game.made.id}/${game.made.red}`);
  await visit(friend, `#/remote/${game.made.id}`);
  await page.route("**/actions", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const retry = page.waitForResponse((response) => response.status() === 409);
  await march(page, "west", "hill");
  await retry;
  await expect(button(page, "Undo")).toBeEnabled();
  await expect(page.locator(".game[data-deciding=red] .refusal")).toBeEmpty();
  expect((await game.file()).match(/^march/gm)).toHaveLength(1);
  await expect(log(friend)).toContainText("Hill");
  await expect(strip(friend)).toHaveText("You are watching.");
  await expect(button(friend, "End activations")).toBeHidden();

  await visit(friend, `#/remote/${game.made.id}/${game.made.blue.slice(0, 20)}`);
  await expect(friend.getByText("It may have been cut short")).toBeVisible();
});
