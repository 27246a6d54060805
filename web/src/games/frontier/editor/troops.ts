// Changes to the troop types, as changes to their statements.
import type { Script, Uses } from "../../../features/editor/script";
import type { Troop } from "../types";
import { removeArrivals, removePieces } from "./forces";
import { among, GROUND } from "./ground";
import { renameInRules } from "./rules/statements";
import type { Rules } from "./rules/types";

export type Figures = Omit<Troop, "builtIn">;

const USES: Uses = { troop: 1, piece: 2, arrive: 3, exit: 2 };

/** With `old`, every piece, arrival, exit and rule of that type becomes one of this. */
export function defineTroop(script: Script, troop: Figures, old?: string, rules?: Rules): void {
  const { name, class: kind, move, power, range, worth } = troop;
  if (old && old !== name && rules) renameInRules(script, rules, "troops", old, name);
  if (old) script.rename(USES, old, name);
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
  });
  script.rename(USES, name, null);
}
