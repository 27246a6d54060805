// Draws the pictures that are kept in the repository.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { beginGame, nextDecision, test } from "../e2e/support";
import { clickSquares, hoverSquare } from "../e2e/support-frontier";
import { loadEngine } from "../web/engine";
import { shipped } from "./support-adviser";

const SEED = 2;

test("the site's icons", async ({ page }) => {
  await page.setContent(`<body style="margin:0;display:grid">${readFileSync("web/site/icon.svg")}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `web/site/icon-${size}.png` });
  }
});

/** Two veterans play the campaign until Red, some way into a battle on hexes, is about to close with an enemy. */
async function midBattle() {
  const engine = await loadEngine();
  const [game, veteran] = [engine.open(shipped("32-amber-duchy")), engine.agent("veteran", SEED)];
  const contacts = () => game.view().pieces?.filter(({ inContact }) => inContact).length ?? 0;
  for (let roll = SEED * 1000; game.view().toAct; roll++) {
    const { toAct, round, inBattle } = game.view();
    if (toAct === "dice") {
      game.roll(roll);
      continue;
    }
    veteran.begin(game);
    while (!veteran.think(0));
    const { action } = veteran.choice();
    const [file, before] = [game.save(), contacts()];
    // Only Miro's field is on hexes.
    const elsewhere = action === "fight" && !/\nattack \S+ miro .*\n$/.test(file);
    game.play(elsewhere ? "dice" : action);
    if (inBattle && round >= 3 && toAct === "red" && action.startsWith("move") && contacts() > before)
      return { file, action };
  }
  throw new Error("this seed gives no such moment");
}

test("the README's battle", async ({ page }) => {
  const { file, action } = await midBattle();
  const [, from = "", to = ""] = action.split(" ");
  await beginGame(page, file);
  await nextDecision(page);
  await clickSquares(page, from);
  await hoverSquare(page, to);
  writeFileSync(
    "docs/screenshot.png",
    execFileSync("pngquant", ["--nofs", "--speed=1", "-"], { input: await page.screenshot() }),
  );
});
