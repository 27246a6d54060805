// Changes to the house rules, as changes to their statements. Each is made from the rules as the engine has just
// described them, and so comes before any other change to the script.

import type { BySide, Scenario } from "../../../../engine/types";
import { countWord, stateForSides } from "../../../../features/editor/rules/statements";
import type { Script } from "../../../../features/editor/script";
import type { Condition, ModifierRule, ResultTable, Rules, SideRules, TroopRule, Weapon } from "./types";

export const rulesIn = (scenario: Scenario) => (scenario as Scenario & { rules: Rules }).rules;

export const limitsOf = (scenario: Scenario) => rulesIn(scenario).menus.most;

/** How the piece on that square begins the battle. */
export function conditionOf(scenario: Scenario, square: string, fullStrength: number) {
  const { damage = 0, pinned = false } =
    rulesIn(scenario).damaged.find((each) => each.square === square) ?? {};
  return { strength: Math.max(fullStrength - damage, 0), pinned };
}

/** Where a new house rule goes. */
export const HOUSE = [
  "rules-title|rules-description|rules-credit|strength|fight|shoot|hit|going|table|modify|hides|activations|exhaust",
];

const sentence = (...words: (string | number | false | null | undefined)[]) =>
  words.filter((word) => word || word === 0).join(" ");

/** After the last of their kind, where they override the rest. */
export function addRules(script: Script, keyword: string, bodies: string[]): void {
  script.add(bodies, [keyword], HOUSE);
}

// ---- Troops ----

export type Unplaced<Rule> = Omit<Rule, "line">;

export function troopStatement({ kind, who, terrains, value, weapon }: Unplaced<TroopRule>): string {
  const thrown =
    kind !== "hit" && weapon && sentence(weapon.range > 0 && `range ${weapon.range}`, "dice", weapon.dice);
  const table = weapon && `on ${weapon.table}`;
  return sentence(
    kind,
    who.join("/"),
    terrains.join("/"),
    value,
    thrown,
    table,
    weapon?.indirect && "indirect",
  );
}

/** The troop types that these names stand for. */
export function troopsOf({ menus, troops }: Rules, who: string[]): string[] {
  const named = (word: string) =>
    troops.some(({ name }) => name === word)
      ? word
      : (menus.groups.find(({ value }) => value === word)?.troops ?? []);
  return [...new Set(who.flatMap(named))];
}

/** The fewest names for just these types. */
function whoOf({ menus }: Rules, troops: string[]): string[] {
  const left = new Set(troops);
  const whole = menus.groups.filter(
    (group) =>
      group.troops.length > 0 &&
      group.troops.every((name) => left.has(name)) &&
      group.troops.every((name) => left.delete(name)),
  );
  return [...whole.map(({ value }) => value), ...left];
}

export type Setting = Pick<TroopRule, "kind"> & { terrain?: string; value?: string; weapon?: Weapon | null };

/** With neither a value nor a weapon, the troops go back to the published rule. */
export function setTroopRule(script: Script, rules: Rules, who: string, setting: Setting): void {
  const { kind, terrain, value = "", weapon = null } = setting;
  const chosen = troopsOf(rules, [who]);
  const clearing = !value && !weapon;
  const changed = new Map<number, string[]>();
  for (const old of rules.statements) {
    if (old.kind !== kind || (terrain && !old.terrains.includes(terrain))) continue;
    const fitted = troopsOf(rules, old.who);
    const others = fitted.filter((name) => !chosen.includes(name));
    // A wider rule may stay under the new one. No statement undoes one, though, so to clear is to cut it back.
    if (others.length === fitted.length || (others.length > 0 && !clearing)) continue;
    const elsewhere = { ...old, terrains: old.terrains.filter((name) => name !== terrain) };
    const forOthers = { ...old, who: whoOf(rules, others), terrains: terrain ? [terrain] : [] };
    const kept = [
      ...(elsewhere.terrains.length > 0 ? [elsewhere] : []),
      ...(others.length > 0 ? [forOthers] : []),
    ];
    changed.set(old.line, kept.map(troopStatement));
  }
  const fresh = clearing
    ? []
    : [troopStatement({ kind, who: [who], terrains: terrain ? [terrain] : [], value, weapon })];
  // If it replaces the last of its kind it takes that line, and so keeps its comment.
  const last = rules.statements.findLast((old) => old.kind === kind)?.line ?? 0;
  const inPlace = changed.get(last)?.push(...fresh) !== undefined;
  script.rewrite(changed);
  if (!inPlace) addRules(script, kind, fresh);
}

// ---- Tables ----

export type Faces = Omit<ResultTable, "sample">;

export function setTable(script: Script, { name, first, results }: Faces): void {
  const rows = results.flatMap((result, at) => {
    if (results[at + 1] === result) return [];
    const from = results.slice(0, at).findLastIndex((earlier) => earlier !== result) + 1;
    return `${from < at ? `${first + from}-` : ""}${first + at} ${result}`;
  });
  script.set(["table", name], [sentence("table", name, ...rows)], ["table"], HOUSE);
}

export const usersOf = ({ statements }: Rules, table: string) =>
  statements.filter(({ weapon }) => weapon?.table === table);

/** With null the table goes, and so does each rule that throws on it. */
export function renameTable(script: Script, rules: Rules, old: string, name: string | null): void {
  const renamed = ({ weapon, ...rule }: TroopRule) =>
    name && weapon ? [troopStatement({ ...rule, weapon: { ...weapon, table: name } })] : [];
  script.rewrite(new Map(usersOf(rules, old).map((rule) => [rule.line, renamed(rule)])));
  script.rename({ table: 1 }, old, name);
}

// ---- Modifiers ----

export type Wording = Pick<ModifierRule, "throw" | "change" | "per" | "conditions">;

const conditionWords = ({ test, troops, terrains, distance }: Condition) =>
  sentence(test, [...troops, ...terrains].join("/"), distance);

export function modifierStatement({ throw: thrown, change, per, conditions }: Wording): string {
  const when = conditions.map(conditionWords).join(" and ");
  return sentence("modify", thrown, change, per && `per ${per}`, when && `if ${when}`);
}

/** Writes Frontier's own modifiers out in their place, so that they can be changed. */
export function adoptModifiers(script: Script, { modifiers }: Rules): void {
  addRules(script, "modify", modifiers.filter(({ line }) => line === 0).map(modifierStatement));
  script.state(["option", "modifiers"], "none", ["option"], HOUSE);
}

// ---- Names ----

/** Gives a troop or a terrain another name in every rule. With null, a rule that was only about it goes. */
export function renameInRules(
  script: Script,
  rules: Rules,
  key: "troops" | "terrains",
  old: string,
  name: string | null,
): void {
  const renamed = (names: string[]) => names.flatMap((each) => (each === old ? (name ?? []) : each));
  const changed = new Map<number, string[]>();
  for (const rule of rules.statements) {
    const part = key === "troops" ? "who" : key;
    const names = renamed(rule[part]);
    if (rule[part].includes(old))
      changed.set(rule.line, names.length > 0 ? [troopStatement({ ...rule, [part]: names })] : []);
  }
  for (const modifier of rules.modifiers) {
    if (!modifier.conditions.some((each) => each[key].includes(old))) continue;
    const emptied = (each: Condition) => each[key].length > 0 && renamed(each[key]).length === 0;
    // "Is not" of what is gone always holds, and "is" never does.
    const conditions = modifier.conditions
      .filter((each) => !emptied(each))
      .map((each) => ({ ...each, [key]: renamed(each[key]) }));
    const never = modifier.conditions.some((each) => emptied(each) && !each.negated);
    changed.set(modifier.line, never ? [] : [modifierStatement({ ...modifier, conditions })]);
  }
  script.rewrite(changed);
}

export function setHiding(script: Script, terrains: string[]): void {
  script.set(
    ["hides"],
    terrains.map((name) => `hides ${name}`),
    ["terrain|terrain-look"],
  );
}

/** `hiding` is all of the scenario's own terrains that block sight. With null, its squares are left bare. */
export function renameTerrain(
  script: Script,
  rules: Rules,
  hiding: string[],
  old: string,
  name: string | null,
): void {
  renameInRules(script, rules, "terrains", old, name);
  if (hiding.includes(old))
    setHiding(
      script,
      hiding.flatMap((each) => (each === old ? (name ?? []) : each)),
    );
  script.rename({ terrain: 1, "terrain-look": 1 }, old, name);
}

// ---- Sides ----

export function setSides(script: Script, sides: BySide<SideRules>): void {
  const state = (keyword: string, word: (side: SideRules) => string) =>
    stateForSides(script, keyword, { red: word(sides.red), blue: word(sides.blue) }, HOUSE);
  state("activations", ({ activations }) => countWord(activations));
  state("exhaust", ({ exhaustedAt }) => (exhaustedAt ? `${exhaustedAt}%` : ""));
}
