// A war's house rules in the tools: rule sets, the lab, the calculator, the sheet, the editor and the map.
import { expect, test } from "vitest";
import { Draft } from "../../web/src/features/editor/draft";
import type { Script } from "../../web/src/features/editor/script";
import { ruleNumbers, sweepVariants, versionFiles } from "../../web/src/features/lab/study";
import { identifyArea, removeArea, setBorder, setCrossing } from "../../web/src/games/marnon/editor/areas";
import { hand, setArrivals } from "../../web/src/games/marnon/editor/forces";
import { setActivations, setDefence, setDouble, setFigure } from "../../web/src/games/marnon/editor/rules";
import { KINDS, one, TERRAINS } from "../../web/src/games/marnon/force";
import { chartOf } from "../../web/src/games/marnon/map/charts";
import { inside } from "../../web/src/games/marnon/map/geometry";
import { courseOf } from "../../web/src/games/marnon/map/SeaCrossings";
import type { MapArea, MarnonScenario, Odds, RuleNumbers } from "../../web/src/games/marnon/types";
import { hasHouseRules } from "../../web/src/rulebook/Sheet";
import { loadEngine } from "./engine";
import { HOUSE_WAR } from "./house-war";

const engine = await loadEngine();
const sets = engine.ruleSets().filter(({ game }) => game === "marnon");
const scenarioOf = (file: string) => engine.inspect(file).scenario as MarnonScenario;
const PLAIN = engine.withRules(HOUSE_WAR, "published");

function edited(file: string, change: (script: Script) => void): string {
  const draft = new Draft(engine, file);
  draft.edit(change);
  expect(draft.inspection.value.problems).toEqual([]);
  return draft.file;
}

test.each(sets)("$name fits every shipped war, and comes out as it went in", ({ name, title }) => {
  for (const { text } of engine.scenarios().filter(({ game }) => game === "marnon")) {
    const under = engine.withRules(text, name);
    expect(engine.inspect(under)).toMatchObject({
      problems: [],
      warnings: [],
      scenario: { ruleSet: { title } },
    });
    expect(engine.withRules(under, "published")).toBe(engine.withRules(text, "published"));
    expect(engine.withRules(text, engine.rulesOf(under))).toBe(under);
  }
});

test("the map's neutrals, crossings, revenue and arrivals are no part of a rule set", () => {
  const [house, plain] = [scenarioOf(HOUSE_WAR), scenarioOf(PLAIN)];
  expect([hasHouseRules(house), hasHouseRules(plain)]).toEqual([true, false]);
  expect(plain).toMatchObject({
    areas: house.areas,
    crossings: house.crossings,
    reinforcements: house.reinforcements,
  });
  expect(plain.rules).toMatchObject(plain.rules.published);
  expect(() => engine.withRules(PLAIN, "neutral pass 1inf")).toThrow("belongs in a scenario");
});

test("the sheet tells the rules in force, and marks those that differ", () => {
  const blocks = scenarioOf(HOUSE_WAR).sheet.flatMap((section) => section.blocks);
  const marked = blocks
    .filter(({ source }) => source === "house")
    .map((block) => ("text" in block ? block.text : block.rows.join(";")));
  expect(marked).toEqual([
    expect.stringContaining("Engineer Train,2,1,0"),
    "Red rolls 2 dice, plus 1, for its activations.",
    "Blue has 4 activations in a turn.",
    expect.stringContaining("1 die in woods, 2 dice in a town and 4 dice in a fortress"),
    expect.stringContaining("2,retreats one figure"),
    expect.stringContaining("nearest"),
  ]);
});

test("each of a war's numbers can be swept to both its ends, and changes alone", () => {
  const numbers = ruleNumbers(engine, HOUSE_WAR);
  expect(numbers.length).toBe(24);
  numbers.forEach(({ least, most }, i) => {
    const low = least || 1;
    const variants = sweepVariants(engine, HOUSE_WAR, `rule ${i + 1} ${low}..${most}/${most - low}`, "");
    const study = {
      file: HOUSE_WAR,
      agents: { red: "random", blue: "random" },
      seed: "1",
      variants,
      tryStill: false,
    };
    const found = versionFiles(engine, study)
      .slice(1)
      .map((file) => ruleNumbers(engine, file));
    expect(found).toEqual(
      [low, most].map((value) => numbers.map((each, at) => (at === i ? { ...each, value } : each))),
    );
  });
});

test("the calculator counts a set's dice, whatever its activations", () => {
  const rules = new TextEncoder().encode(
    "game marnon\nfigure inf cost 1 attack 2 defence 0\nactivations any 3",
  );
  const { odds } = engine.wasm.json<{ odds: Odds }>("sandtable_calculate_under", rules, "attack");
  expect([odds.attackerDice, odds.defenderDice]).toEqual([7, 0]);
});

test("the Rules tab writes any rules, and leaves no statement for the published ones", () => {
  const { rules } = scenarioOf(HOUSE_WAR);
  const write = (numbers: RuleNumbers) => (script: Script) => {
    for (const kind of KINDS) setFigure(script, rules, kind, numbers.figures[kind]);
    for (const terrain of TERRAINS) setDefence(script, rules, terrain, numbers.defence[terrain]);
    for (const [index, result] of numbers.doubles.entries()) setDouble(script, rules, index + 1, result);
    setActivations(script, rules, numbers.activations);
  };
  const written = edited(PLAIN, write(rules));
  expect(scenarioOf(written).rules).toEqual(rules);
  expect(edited(written, write(rules.published)).trim()).toBe(PLAIN.trim());
});

test("the editor's tools carry an area's garrison, crossings, revenue and arrivals with it", () => {
  const numbered = HOUSE_WAR.replaceAll(/\b(isle|spa|downs)\b/g, (id) => `area-${id.length}`);
  const renamed = edited(numbered, (script) => {
    for (const name of ["isle", "spa", "downs"]) identifyArea(script, `area-${name.length}`, name);
  });
  expect(renamed).toBe(HOUSE_WAR);
  const removed = edited(HOUSE_WAR, (script) => {
    for (const id of ["isle", "spa", "downs"]) removeArea(script, id);
  });
  expect(removed).not.toMatch(/\b(isle|spa|downs)\b/);
  const scenario = scenarioOf(HOUSE_WAR);
  const changed = edited(HOUSE_WAR, (script) => {
    setCrossing(script, "isle", "home", 5);
    setBorder(script, "isle", "home", "crossing");
    setBorder(script, "isle", "seat", "link");
    hand(script, scenario, scenario.areas[2] as MapArea, "blue");
    setArrivals(script, "seat", [{ turn: 5, side: "red", force: one("art") }]);
  });
  expect(scenarioOf(changed).crossings).toEqual([{ from: "isle", to: "home", limit: 5 }]);
  expect(changed).toContain("place blue spa 1inf 1art\n");
  expect(changed).toContain("arrive 1 red downs 1cav\narrive 5 red seat 1art\n");
});

test("a map with no drawing is laid out with open sea at each crossing", () => {
  const scenario = scenarioOf(HOUSE_WAR);
  const chart = chartOf(scenario);
  for (const crossing of scenario.crossings) {
    const course = courseOf(chart, crossing).slice(1, -1);
    expect(course.length).toBeGreaterThan(3);
    expect(course.filter((point) => inside(point, chart.coast))).toEqual([]);
  }
});
