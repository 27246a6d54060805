// A sensible player's choices, for tests that must then give them by keys or by touch.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { autosave, expect, nextDecision } from "../e2e/support";
import { recordOf, skirmish } from "../e2e/support-frontier";
import { loadEngine } from "../web/engine";

export const shipped = (name: string) =>
  readFileSync(new URL(`../../scenarios/${name}.sand`, import.meta.url), "utf8");

/** Has `give` make each of the recruit's decisions until the game ends. Gives their verbs, and the log. */
export async function playAdvised(page: Page, give: (words: string[]) => Promise<void>) {
  const engine = await loadEngine();
  const adviser = engine.agent("recruit", 1);
  const verbs = new Set<string | undefined>();
  let expected: { at: number; action: string } | undefined;
  for (;;) {
    const side = await nextDecision(page);
    const file = await autosave(page);
    if (expected) expect(recordOf(file)[expected.at]).toBe(expected.action);
    if (!side)
      return {
        verbs: [...verbs],
        ...engine.read(file, (game) => ({ steps: game.log(), view: game.view() })),
      };
    const { action } = engine.read(file, (game) => {
      adviser.begin(game);
      while (!adviser.think(0));
      return adviser.choice();
    });
    expected = { at: recordOf(file).length, action };
    verbs.add(action.split(" ")[0]);
    await give(action.split(" "));
  }
}

/** Calls `decide`, which must make the game go on, at each decision until the end. */
export async function playOut(page: Page, decide: () => Promise<void>): Promise<void> {
  while (await nextDecision(page)) {
    const step = await page.locator(".game").getAttribute("data-step");
    await decide();
    await page.waitForFunction(
      (old) => document.querySelector<HTMLElement>(".game")?.dataset.step !== old,
      step,
    );
  }
}

/** A short battle on hexes, in which pieces must fire, turn and fight. */
export const HEX_BATTLE = skirmish(
  "title Six Ways; grid hexes; board 7 7; limit 4; hill 1 f4; wood b5; objective d4 3; " +
    "piece red light-gun d1 north; piece red infantry b2 ne; piece red infantry d2 north; piece red cavalry f2 nw; " +
    "piece blue infantry c6 se; piece blue infantry d5 south; piece blue cavalry e6 sw",
);
