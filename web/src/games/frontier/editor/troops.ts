// Changes to the troop types, as changes to their statements.
import type { Script, Uses } from "../../../features/editor/script";
import type { Troop } from "../types";
import { removeArrivals, removePieces } from "./forces";
import { among, GROUND } from "./ground";
import { renameInRules } from "./rules/statements";
import type { Rules } from "./rules/types";

export type Figures = Omit<Troop, "builtIn">;

const USES: Uses = {
  troop: 1,
  piece: 2,
  arrive: 3,
  exit: 2,
  blind: 1,
  spot: 1,
  "wave-due": 2,
  look: 2,
  regiment: 2,
};

/** Those in which troops may stand anywhere after the first two words, perhaps joined by `/`. */
const LISTS = [["column|blind|task|event"], ["then", "*", "bring|remove"]];

export function renameTroop(script: Script, old: string, name: string): void {
  script.rename(USES, old, name);
  const renamed = (word: string) =>
    word
      .split("/")
      .map((each) => (each === old ? name : each))
      .join("/");
  script.everywhere(() => {
    for (const start of LISTS)
      script.amend(start, (words) => [[...words.slice(0, 2), ...words.slice(2).map(renamed)].join(" ")]);
  });
}

/** With `old`, every piece, arrival, exit and rule of that type becomes one of this. */
export function defineTroop(script: Script, troop: Figures, old?: string, rules?: Rules): void {
  const { name, class: kind, move, power, range, worth } = troop;
  if (old && old !== name && rules) renameInRules(script, rules, "troops", old, name);
  if (old) renameTroop(script, old, name);
  const statement = `troop ${name} ${kind} move ${move} power ${power}${range ? ` range ${range}` : ""} worth ${worth}`;
  script.set(["troop", name], [statement], ["troop"], GROUND);
}

/** Its pieces, arrivals, exits and rules go with it. */
export function removeTroop(script: Script, name: string, rules?: Rules): void {
  if (rules) renameInRules(script, rules, "troops", name, null);
  script.everywhere(() => {
    const squares = script.find(["piece", "*", name]).flatMap(({ places }) => places[3] ?? []);
    removePieces(script, among(squares));
    removeArrivals(script, ({ words }) => words[3] === name);
    script.amend(["column"], (words) => [words.filter((word, at) => at < 3 || word !== name).join(" ")]);
    script.amend(["blind"], (words) => [
      words.map((word, at) => (at > 3 && word === name ? "nothing" : word)).join(" "),
    ]);
    script.remove(["then", "*", "bring", "*", name]);
    script.remove(["task", "*", name]);
  });
  script.rename(USES, name, null);
}
