import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { RemoteGame } from "../server/client";
import { Host } from "../server/host";
import { loadEngine } from "../web/engine";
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

async function sit(page: Page, { made }: RemoteGame, side: "red" | "blue"): Promise<void> {
  await visit(page, `#/remote/${made.id}/${made[side]}`);
  await button(page, "Take this seat").click();
  await expect(page).toHaveURL(new RegExp(`${made.id}/${side}`));
}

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

  await visit(page, link.hash);
  await page.getByRole("link", { name: "Go to my own seat" }).click();
  await expect(strip(page)).toHaveText("Your friend has yet to come.");
  await button(page, "Keep your link").click();
  await expect(page.getByLabel("Your own link", { exact: true })).toHaveValue(/#\/remote\/\w{32}\/\w{32}$/);
  await button(page, "I have kept it").click();
  await expect(button(page, "Keep your link")).toBeHidden();

  await visit(friend, link.hash);
  await button(friend, "Take this seat").click();
  await expect(friend.locator("h1")).toHaveText(TITLE);
  await expect(strip(friend)).toHaveText("Waiting for Red.");
  await expect(friend.getByText("You command Blue.")).toBeVisible();
  await expect(page).toHaveTitle(`(1) ${TITLE} · Sandtable`);
  await march(page, "west", "hill");
  await expect(friend.locator("[data-area=hill] [data-group]")).toBeVisible();
  await writeNote(friend, "<b>Really?</b>");
  await writeNote(friend, "Think again.");
  await expect(page.locator(".afar-note")).toHaveText([/: <b>Really\?<\/b>$/, /: Think again.$/]);
  await button(page, "Undo").click();
  await expect(friend.locator("[data-area=west] [data-group]")).toBeVisible();

  await host.kill();
  await expect(strip(friend)).toContainText("No connection");
  await march(page, "west", "hill");
  await expect(strip(page)).toContainText(/^Not sent yet: .*Hill/);
  const table = page.url();
  await page.goto("about:blank");
  host = await Host.start({ data, port: host.port });
  await page.goto(table);
  await expect(friend.locator("[data-area=hill] [data-group]")).toBeVisible();
  await expect(page.locator(".afar-note")).toHaveCount(2);
  await button(page, "Put away").click();
  await expect(page.locator(".afar-note")).toHaveCount(0);
  await endPhase(page, "End activations");
  await expect(strip(friend)).toHaveText("Your move.");
  await expect(page).toHaveTitle(`${TITLE} · Sandtable`);
  await endPhase(friend, "End activations");

  for (const player of [page, friend])
    await expect(player.getByRole("dialog")).toContainText("The dice were fair: 1 of 3 rolls");
  await button(friend, "Rematch, with sides changed").click();
  await expect(friend).toHaveURL(/\/red$/);
  await expect(page.getByRole("dialog").getByRole("button", { name: "Join the rematch" })).toBeVisible();
  await page.getByRole("link", { name: "All scenarios" }).click();
  const waiting = page.locator(".game-row.marked");
  await expect(waiting).toContainText(/A rematch is waiting for you.*Turn 1 of 1/);
  await expect(waiting.locator(".game-row-picture > svg")).toBeVisible();
  await waiting.getByRole("link").click();
  await expect(page).toHaveURL(friend.url().replace(/red$/, "blue"));
  const token = link.hash.split("/").at(-1) ?? "";
  expect(requested.filter((url) => url.split("#")[0]?.includes(token))).toEqual([]);
});

test("a player who returns finds the waiting games first, and is shown what happened", async ({ page }) => {
  const game = await RemoteGame.create(host.url, WAR);
  const idle = await RemoteGame.create(host.url, WAR.replace(TITLE, "A quiet front"));
  for (const each of [game, idle]) {
    await sit(page, each, "blue");
    await expect(strip(page)).toHaveText("Waiting for Red.");
  }
  await game.play("red", "march west hill 1inf", "end");
  await idle.play("red", "note red Thinking.");

  await page.goto(`${host.url}?pace=slow`);
  await expect(page.locator(".game-row")).toContainText(["Your move", "Waiting for Red"]);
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
  await sit(page, game, "red");
  await visit(friend, `#/remote/${game.made.id}`);
  // As a browser does when a connection breaks: it posts again by itself, and the page sees only the refusal.
  await page.route("**/actions", (route) => route.fetch().then(() => route.continue()), { times: 1 });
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

/** A campaign whose battle nobody has fought, and which Red's next `end` ends. */
async function battleAtDusk(): Promise<string> {
  const war = WAR.replace("game marnon", "game campaign")
    .replace("west 1inf", "west I 3inf 1cav")
    .replace("gate 1inf", "gate 3inf");
  return (await loadEngine()).read(`${war}attack west gate I 3inf 1cav\nfight\n`, (game) => {
    let file = "";
    while (game.view().inBattle) {
      file = game.save();
      game.play(game.view().toAct === "dice" ? "roll 1 6" : "end");
    }
    return file;
  });
}

test("a battle's account stays up however play goes on, also on a second device", async ({ page }) => {
  const game = await RemoteGame.create(host.url, await battleAtDusk());
  await game.post("seat", "blue");
  await game.play("red", "end");
  await game.play("red", "end");
  await visit(page, `#/remote/${game.made.id}/${game.made.blue}`);
  await expect(strip(page)).toHaveText("Your move.");
  await expect(button(page, "Keep your link")).toBeHidden();
  await page.reload();
  await expect(page.getByLabel("News")).toContainText(/Blue held the field.*lost nothing/);
});

test("on a phone a campaign's battle keeps its board, and the size of its squares, as notes come", async ({
  friend,
}) => {
  const game = await RemoteGame.create(host.url, await battleAtDusk());
  await sit(friend, game, "blue");
  await expect(friend.locator(".battle-banner")).toBeVisible();
  const board = friend.getByRole("application");
  const scale = () => board.evaluate((svg: SVGSVGElement) => svg.getScreenCTM()?.a ?? 0);
  await button(friend, "Zoom in").tap();
  const before = await scale();
  await game.play("red", `note red ${"The gate will fall by dusk. ".repeat(20)}`);
  await expect(friend.getByLabel("News")).toContainText("by dusk");
  expect((await board.boundingBox())?.height).toBeGreaterThan(360);
  await expect.poll(scale).toBeCloseTo(before);
});

test("a hidden tab gives up its stream, and takes none when the network changes", async ({ page }) => {
  const game = await RemoteGame.create(host.url, WAR);
  await page.addInitScript(() => {
    const streams: EventSource[] = [];
    Object.assign(window, {
      openStreams: () => streams.filter((stream) => stream.readyState !== stream.CLOSED).length,
      EventSource: class extends EventSource {
        constructor(url: string) {
          super(url);
          streams.push(this);
        }
      },
    });
  });
  await page.clock.install();
  await visit(page, `#/remote/${game.made.id}`);
  await expect(strip(page)).toHaveText("You are watching.");
  const hide = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await page.clock.fastForward(6000);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  expect(await page.evaluate("openStreams()")).toBe(0);
  await game.play("red", "march west hill 1inf");
  await hide(false);
  await expect(log(page)).toContainText("Hill");
  expect(await page.evaluate("openStreams()")).toBe(1);
});
