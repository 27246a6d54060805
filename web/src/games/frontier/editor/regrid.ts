// Puts the battle on another grid, by the changes that the engine lists.
import type { Engine } from "../../../engine/engine";
import type { Draft } from "../../../features/editor/draft";
import type { GridName } from "../types";
import { GROUND } from "./ground";

/** Gives a sentence for each kind of thing that could not be carried over as it was. */
export function regrid(engine: Engine, draft: Draft, grid: GridName): string[] {
  const { changes, additions, notes } = engine.regrid(draft.kept.value, grid);
  draft.edit((script) => {
    script.layer = "";
    const changed = new Map(
      changes.map(({ line, statement }) => [script.at(line), statement ? [statement] : []]),
    );
    script.amend([], (_, line) => changed.get(line));
    for (const statement of additions)
      script.add([statement], statement.split(" ", 1), ["board"], GROUND, ["game"]);
  });
  return notes;
}
