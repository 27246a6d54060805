// Changes to a war's house rules, as changes to their statements. What is as published needs none.
import type { BySide } from "../../../engine/types";
import { countWord, type DicedNumber, stateForSides } from "../../../features/editor/rules/statements";
import type { Script } from "../../../features/editor/script";
import type { DoubleResult, FigureRule, Kind, Terrain, WarRules } from "../types";

/** Where a new house rule goes. */
const HOUSE = ["rules-title|rules-description|rules-credit|figure|defence|double|activations"];

function stateRule(
  script: Script,
  start: [string, string],
  value: string | number,
  usual?: string | number,
): void {
  script.state(start, value === usual ? null : value, start.slice(0, 1), HOUSE);
}

const figureWords = ({ cost, attack, defence }: FigureRule) =>
  `cost ${cost} attack ${attack} defence ${defence}`;

export function setFigure(script: Script, { published }: WarRules, kind: Kind, rule: FigureRule): void {
  stateRule(script, ["figure", kind], figureWords(rule), figureWords(published.figures[kind]));
}

export function setDefence(script: Script, { published }: WarRules, terrain: Terrain, dice: number): void {
  stateRule(script, ["defence", terrain], dice, published.defence[terrain]);
}

export function setDouble(script: Script, { published }: WarRules, face: number, result: DoubleResult): void {
  stateRule(script, ["double", String(face)], result, published.doubles[face - 1]);
}

export function setActivations(script: Script, { published }: WarRules, counts: BySide<DicedNumber>): void {
  const word = (count: DicedNumber) =>
    countWord(count) === countWord(published.activations.red) ? "" : countWord(count);
  stateForSides(script, "activations", { red: word(counts.red), blue: word(counts.blue) }, HOUSE);
}
