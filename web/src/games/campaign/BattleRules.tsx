// The choice of a rule set for a campaign's battles.

import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import { explain } from "../../engine/wasm";
import { ruleSets } from "../../features/rulesets/stored";
import type { ScenarioChoicesProps } from "../../shell/features";
import { notify } from "../../shell/notices";
import { Select } from "../../ui/Select";
import { NO_BATTLE_RULES } from "./convert";
import type { CampaignScenario } from "./types";

const PUBLISHED = { title: "The published rules", text: NO_BATTLE_RULES };

interface Props {
  file: string;
  scenario: CampaignScenario;
  /** Rules to offer beside the kept sets, such as those that the file came with. */
  also?: CampaignScenario["battleRules"];
  onChange(file: string): void;
}

export function BattleRulesSelect({ file, scenario: { battleRules }, also, onChange }: Props) {
  const kept = [PUBLISHED, ...ruleSets("frontier")];
  // The file's own copy of a set stands for it, as it may have been changed.
  const sets = [
    ...new Map([...kept, also, battleRules].flatMap((set) => (set ? [[set.title, set]] : []))).values(),
  ];
  const choose = (title: string) => {
    try {
      onChange(engine.withRules(file, sets.find((set) => set.title === title)?.text ?? PUBLISHED.text));
    } catch (error) {
      notify(`Those rules cannot be used here. ${explain(error)}`, "problem");
    }
  };
  return (
    <Select
      label="Fight its battles under…"
      options={sets.map(({ title }) => ({ value: title, label: title }))}
      value={(battleRules ?? PUBLISHED).title}
      onChange={choose}
    />
  );
}

export function BattleRulesChoice({ original, file, scenario, onChange }: ScenarioChoicesProps) {
  const { written, begun } = useMemo(
    () =>
      engine.read(original, (game) => ({
        written: game.describe() as CampaignScenario,
        begun: game.view().steps > 0,
      })),
    [original],
  );
  if (scenario.game !== "campaign" || begun) return null;
  return (
    <BattleRulesSelect
      file={file}
      scenario={scenario as CampaignScenario}
      also={written.battleRules}
      onChange={onChange}
    />
  );
}
