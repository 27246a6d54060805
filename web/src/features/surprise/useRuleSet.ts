// The rule set that a made-up battle is offered under. The history's entry keeps it through a reload.
import { useEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import { keepInHistory } from "../../shell/router";
import { AS_WRITTEN, playedUnder } from "../rulesets/PlayUnder";
import { ruleSets } from "../rulesets/stored";

/** `choice` is null for a game that takes no rule sets. */
export function useRuleSet(generated: string, kept: unknown) {
  const [wanted, onChange] = useState(typeof kept === "string" ? kept : AS_WRITTEN);
  useEffect(() => keepInHistory(wanted), [wanted]);
  return useMemo(() => {
    const written = engine.read(generated, (game) => game.describe());
    const sets = ruleSets(written.game);
    const under = sets.some(({ name }) => name === wanted) ? playedUnder(generated, wanted) : null;
    const file = under ?? generated;
    const choice = sets.length > 0 ? { written, value: under ? wanted : AS_WRITTEN, onChange } : null;
    return { file, choice, ...engine.read(file, (game) => game.position()) };
  }, [generated, wanted]);
}
