// Writes the house rules that are alike in every game.
import type { BySide } from "../../../engine/types";
import { SIDES } from "../../../table/setup";
import type { Script, Words } from "../script";

/** So many dice of 3 or 6 sides, plus a number. */
export interface DicedNumber {
  dice: number;
  sides: number;
  plus: number;
}

/** Empty if it has neither dice nor a number. */
export function countWord({ dice, sides, plus }: DicedNumber): string {
  if (dice === 0) return plus > 0 ? String(plus) : "";
  return `${dice > 1 ? dice : ""}d${sides}${plus > 0 ? "+" : ""}${plus || ""}`;
}

/** Sets `KEYWORD SIDE WORD` for each side that has a word, as one statement if they are alike. */
export function stateForSides(script: Script, keyword: string, words: BySide<string>, near: Words): void {
  const alike = words.red === words.blue;
  const bodies = (alike ? (["red"] as const) : SIDES).flatMap((side) =>
    words[side] ? `${keyword} ${alike ? "any" : side} ${words[side]}` : [],
  );
  script.set([keyword], bodies, near);
}
