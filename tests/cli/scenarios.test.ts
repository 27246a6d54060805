import { expect, test } from "vitest";
import type { FrontierScenario } from "../../web/src/games/frontier/types";
import { loadEngine } from "../web/engine";
import { json } from "./run";

const engine = await loadEngine();
const battles = engine
  .scenarios()
  .filter(({ game }) => game === "frontier")
  .map((each) => ({
    ...each,
    scenario: engine.read(each.text, (game) => game.describe<FrontierScenario>()),
  }));

const unitsOf = ({ pieces, arrivals }: FrontierScenario) => [...pieces, ...arrivals];

test("between them the shipped battles use every troop, terrain and mission statement", () => {
  const used = battles.flatMap(({ scenario }) => unitsOf(scenario).map(({ troop }) => troop));
  const troops = engine.inspect("sandtable 1\ngame frontier\n").scenario as FrontierScenario;
  expect(used).toEqual(expect.arrayContaining(troops.troops.map(({ name }) => name)));

  const keywords = battles.flatMap(({ text }) => text.match(/^[a-z-]+/gm) ?? []);
  const wanted = "hill wood town river river-line wall road troop objective break blocked deploy arrive exit";
  expect(keywords).toEqual(expect.arrayContaining(wanted.split(" ")));
});

test.each(battles)("$name has a briefing, orders for both sides and a name for each unit", ({ scenario }) => {
  for (const paragraphs of [scenario.briefing, scenario.orders.red, scenario.orders.blue, scenario.credit])
    expect(paragraphs).not.toEqual([]);
  expect(unitsOf(scenario).filter(({ named, blind }) => !named && !blind)).toEqual([]);
});

// A guard against a slip in a file, wide enough for a small sample. docs/balance.md has the close figures.
test.each(battles)("$name is neither one-sided nor dull between veterans", ({ name }) => {
  const { score, draw, games, warnings } = json([
    "lab",
    name,
    "--games",
    "60",
    "--seed",
    "1",
    "--threads",
    "1",
  ]);
  expect(Math.abs(score.value - 0.5)).toBeLessThan(0.2);
  expect(draw / games).toBeLessThan(0.25);
  expect(warnings).toEqual([]);
});
