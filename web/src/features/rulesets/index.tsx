// Rule sets: "Play under…" on a battle's screen, and one set at #/rule-set/NAME.
import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import { ThisGameButton } from "../../rulebook/ThisGame";
import { type Feature, features, type ScenarioChoicesProps } from "../../shell/features";
import { href, navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { editFile } from "../editor/savedDrafts";
import { AS_WRITTEN, PlayUnder, playedUnder } from "./PlayUnder";
import { SetScreen } from "./SetScreen";
import { isRuleSet, ruleSets } from "./stored";

function RulesChoice({ original, file, scenario, onChange }: ScenarioChoicesProps) {
  const { written, begun } = useMemo(
    () => engine.read(original, (game) => ({ written: game.describe(), begun: game.view().steps > 0 })),
    [original],
  );
  const [name, setName] = useState(AS_WRITTEN);
  const choose = (next: string) => {
    const changed = playedUnder(original, next);
    if (changed === null) return;
    setName(next);
    onChange(features.reduce((made, { keepChoices }) => keepChoices?.(made, scenario) ?? made, changed));
  };
  if (ruleSets(scenario.game).length === 0) return null;
  return (
    <div class="stack scenario-rules">
      {!begun && <PlayUnder written={written} value={name} onChange={choose} />}
      <div class="row scenario-extras">
        <ThisGameButton scenario={scenario} />
        {!begun && <Button onClick={() => editFile(file, "Rules")}>Change the rules</Button>}
      </div>
    </div>
  );
}

export default {
  routes: { "rule-set": SetScreen },
  ScenarioChoices: RulesChoice,
  claim(text) {
    if (!isRuleSet(text)) return false;
    navigate(href("rule-set"), { data: text });
    return true;
  },
} satisfies Feature;
