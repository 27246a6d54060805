// The Rules tab's changes, judged by the rules that the engine then describes; and the engine's own rules sheet.
import { describe, expect, test } from "vitest";
import { Draft } from "../../web/src/features/editor/draft";
import type { Script } from "../../web/src/features/editor/script";
import { movePiece, removePieces } from "../../web/src/games/frontier/editor/forces";
import { among, unpaintOwn } from "../../web/src/games/frontier/editor/ground";
import {
  adoptModifiers,
  modifierStatement,
  renameTable,
  renameTerrain,
  rulesIn,
  type Setting,
  setSides,
  setTable,
  setTroopRule,
  troopStatement,
  troopsOf,
} from "../../web/src/games/frontier/editor/rules/statements";
import type { Rules } from "../../web/src/games/frontier/editor/rules/types";
import { defineTroop, removeTroop } from "../../web/src/games/frontier/editor/troops";
import type { FrontierScenario } from "../../web/src/games/frontier/types";
import { byTheBook, hasHouseRules, sheetOf } from "../../web/src/rulebook/Sheet";
import { loadEngine } from "./engine";
import { HOUSE_BATTLE } from "./house-rules";

const engine = await loadEngine();
const DUEL = "piece red infantry a1 north; piece blue cavalry a5 south";

const fileOf = (statements: string) =>
  `sandtable 1\ngame frontier\n${`${DUEL}; ${statements}`.replaceAll("; ", "\n")}\n`;
const scenarioOf = (file: string) => engine.inspect(file).scenario as FrontierScenario;
const rulesOf = (statements: string) => rulesIn(scenarioOf(fileOf(statements)));

/** The statements after the change, which must leave no mistake. */
function changed(statements: string, change: (script: Script, rules: Rules) => void): string {
  const draft = new Draft(engine, fileOf(statements));
  draft.edit((script) => change(script, rulesOf(statements)));
  expect(draft.inspection.value.problems).toEqual([]);
  return draft.file.split("\n").slice(4).filter(Boolean).join("; ");
}

describe("the Rules tab", () => {
  test("writes back every rule of every set just as the engine read it", () => {
    for (const file of [
      HOUSE_BATTLE,
      ...engine
        .ruleSets()
        .filter(({ game }) => game === "frontier")
        .map(({ text }) => engine.withRules(fileOf(""), text)),
    ]) {
      const rules = rulesIn(scenarioOf(file));
      const draft = new Draft(engine, file);
      draft.edit((script) => {
        const own = rules.modifiers.filter(({ line }) => line > 0);
        script.rewrite(new Map(own.map((each) => [each.line, [modifierStatement(each)]])));
        script.rewrite(new Map(rules.statements.map((each) => [each.line, [troopStatement(each)]])));
        for (const table of rules.tables) setTable(script, table);
        setSides(script, rules.sides);
      });
      expect(rulesIn(scenarioOf(draft.file))).toEqual(rules);
    }
  });

  test("gives the chosen troops a rule, or takes it away, and leaves all others as they were", () => {
    const start =
      "strength any 2; strength infantry/cavalry 4; going any wood/town 3; going any-cavalry wood never";
    const before = rulesOf(start);
    const settings: Setting[] = [
      { kind: "strength", value: "7" },
      { kind: "strength" },
      { kind: "going", terrain: "wood", value: "stop" },
      { kind: "going", terrain: "wood" },
    ];
    for (const who of ["any", "any-infantry", "cavalry", "maxim"])
      for (const setting of settings) {
        const { troops } = rulesOf(
          changed(start, (script, rules) => setTroopRule(script, rules, who, setting)),
        );
        const wanted = before.troops.map(({ name, strength, going }) => {
          if (!troopsOf(before, [who]).includes(name)) return { name, strength, going };
          return setting.terrain
            ? { name, strength, going: going.with(0, setting.value ?? "") }
            : { name, strength: Number(setting.value ?? 1), going };
        });
        expect(troops).toMatchObject(wanted);
      }
  });

  test("keeps a rule's comment when its number changes", () => {
    const stronger = (script: Script, rules: Rules) =>
      setTroopRule(script, rules, "any", { kind: "strength", value: "4" });
    expect(changed("strength any 3 # stands", stronger)).toBe("strength any 4 # stands");
  });

  test("carries a troop's rules through a new name, and drops those that were only about it", () => {
    const own =
      "troop camel cavalry move 3 power 4 worth 1; strength camel 2; going infantry/camel wood 2; modify fight die +1 if is camel; modify fight die -1 if enemy not is camel and led";
    const camel = scenarioOf(fileOf(own)).troops.at(-1) as FrontierScenario["troops"][number];
    expect(
      changed(own, (script, rules) => defineTroop(script, { ...camel, name: "mule" }, "camel", rules)),
    ).toBe(own.replaceAll("camel", "mule"));
    expect(changed(own, (script, rules) => removeTroop(script, "camel", rules))).toBe(
      "going infantry wood 2; modify fight die -1 if led",
    );
  });

  test("does the same for a terrain and a table", () => {
    const own =
      "terrain bog c3; terrain-look bog marsh; hides bog; going any wood/bog 2; modify fight die -1 if in bog; table melee 1-4 miss 5-6 hit; fight any dice 2 on melee";
    const terrain = (name: string | null) =>
      changed(own, (script, rules) => renameTerrain(script, rules, ["bog"], "bog", name));
    const table = (name: string | null) =>
      changed(own, (script, rules) => renameTable(script, rules, "melee", name));
    expect(terrain("fen")).toBe(own.replaceAll("bog", "fen"));
    expect(terrain(null)).toBe("going any wood 2; table melee 1-4 miss 5-6 hit; fight any dice 2 on melee");
    expect(table("brawl")).toBe(own.replaceAll("melee", "brawl"));
    expect(table(null)).toBe(own.slice(0, own.indexOf("; table")));
    expect(changed(own, (script) => unpaintOwn(script, "*", among(["c3"])))).toContain("terrain bog;");
  });

  test("moves and removes a piece with its damage and its pin", () => {
    const own = "strength any 3; piece red maxim b1 north; damage b1 2; pinned b1";
    expect(changed(own, (script) => movePiece(script, "b1", "c2"))).toBe(own.replaceAll("b1", "c2"));
    expect(changed(own, (script) => removePieces(script, among(["b1"])))).toBe("strength any 3");
  });

  test("writes Frontier's own modifiers out unchanged", () => {
    const wordings = ({ modifiers }: Rules) => modifiers.map(modifierStatement);
    const adopted = rulesOf(changed("option walls rampart", adoptModifiers));
    expect(adopted.modifiers.every(({ line }) => line > 0)).toBe(true);
    expect(wordings(adopted)).toEqual(wordings(rulesOf("option walls rampart")));
  });

  test("offers only words that the engine reads", () => {
    const { changes, tests, results, goings, groups } = rulesOf("").menus;
    const argument = { troops: "any", terrains: "wood", distance: "1" };
    const batches = [
      changes.map(({ value, counted }) => `modify fight ${value}${counted ? " per foe" : ""}`),
      tests.map(({ value, takes }) => `modify shoot die +1 if ${value} ${takes ? argument[takes] : ""}`),
      results.map(({ value }) => `table t 1 ${value}`),
      goings.slice(1).flatMap(({ value }) => groups.map((group) => `going ${group.value} wood ${value}`)),
    ];
    for (const batch of batches) expect(engine.inspect(fileOf(batch.join("; "))).problems).toEqual([]);
  });

  test("shows a sample throw's exact odds", () => {
    const { troops, modifiers } = rulesOf(
      "strength any 2; table volley 1-3 miss 4 retreat 5-6 hit; shoot any-infantry range 3 dice 2 on volley; modify shoot die -1 if enemy in wood",
    );
    expect(troops[0]?.shooting?.lost).toBeCloseTo(1 / 9);
    expect(troops[0]?.shooting?.loss).toBeCloseTo(2 / 3);
    expect(troops[0]?.shooting?.retreats).toBeCloseTo(11 / 36);
    expect(modifiers.at(-1)?.without?.lost).toBeCloseTo(1 / 9);
    expect(modifiers.at(-1)?.with?.lost).toBeCloseTo(1 / 36);
  });
});

describe("the rules of this game", () => {
  const sheet = (statements: string) => JSON.stringify(sheetOf(scenarioOf(fileOf(statements))));

  test.each([
    ["strength any 3", "A piece that takes a hit is lost", "Each hit costs a piece 1 strength"],
    ["fight any dice 2 on score", "its own piece's power or less", "All troops: 2 dice on score"],
    ["option modifiers none", "the defender stands higher", "modifiers are dropped"],
    ["option turning no", "turns to face it", "No piece turns"],
    ["option initiative blue", "the higher has the first turn", "Blue always takes"],
    ["grid hexes", "square", "from hex to hex"],
  ])("under %s tell the house rule, and not the one that it replaces", (statement, published, house) => {
    expect(sheet("")).toContain(published);
    expect(sheet(statement)).not.toContain(published);
    expect(sheet(statement)).toContain(house);
    const scenario = scenarioOf(fileOf(statement));
    expect(byTheBook(sheetOf(scenario) ?? [])).toBe(false);
    expect(hasHouseRules(scenario)).toBe(scenario.grid === "squares");
  });

  test.each([
    ["deploy red a1", "Deploying:"],
    ["arrive 2 red maxim a1 n", "Reinforcements"],
    ["exit red any 1 a1", "Exits:"],
    ["blocked c1", "lake"],
    ["piece red field-gun b1 n", "The guns fire"],
  ])("speak of %s only in a battle that has it", (statement, words) => {
    expect(sheet("")).not.toContain(words);
    expect(sheet(statement)).toContain(words);
    expect(hasHouseRules(scenarioOf(fileOf(statement)))).toBe(false);
  });

  test("leave out the guns' fire when artillery shoots instead", () => {
    expect(sheet("piece red field-gun b1 n; shoot any-artillery range 6 dice 1 on power")).not.toContain(
      "guns",
    );
  });
});
