// The war's editor, and the Battles tab: the battles' rule set, and the areas that have battlefields of their own.
import { useState } from "preact/hooks";
import { tryChange, useHeld } from "../../../features/editor/Field";
import { Group } from "../../../features/editor/parts";
import type { BoardEditorProps } from "../../../features/editor/tools";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/Select";
import { BoardEditor as WarEditor } from "../../marnon/editor/BoardEditor";
import { areaName } from "../../marnon/force";
import type { AreaId } from "../../marnon/types";
import { BattleRulesSelect } from "../BattleRules";
import type { CampaignScenario } from "../types";
import { FieldEditor } from "./FieldEditor";
import { blankField, setField } from "./fields";

export const BATTLES = "Battles";

type Props = BoardEditorProps<CampaignScenario>;

function Battles({ draft, scenario, onDraw }: Props & { onDraw(area: AreaId): void }) {
  const { fields, areas, battleRules } = scenario;
  const plain = areas.filter(({ id }) => !fields.some(({ area }) => area === id));
  const [wanted, setWanted] = useState("");
  const chosen = (plain.find(({ id }) => id === wanted) ?? plain[0])?.id;
  const begin = (area: AreaId) =>
    tryChange(draft, (script) => setField(script, area, blankField(scenario))) && onDraw(area);
  return (
    <>
      <BattleRulesSelect file={draft.file} scenario={scenario} onChange={(file) => draft.replace(file)} />
      {battleRules && <small class="soft">{battleRules.description.join(" ")}</small>}
      <Group title="Your own battlefields">
        <p class="soft">The program draws the ground of any area that has none.</p>
        {fields.map(({ area }) => (
          <div key={area} class="row">
            <Button onClick={() => onDraw(area)}>Change {areaName(scenario, area)}</Button>
            <Button
              kind="quiet"
              aria-label={`Remove the battlefield of ${areaName(scenario, area)}`}
              onClick={() => draft.edit((script) => setField(script, area, []))}
            >
              Remove
            </Button>
          </div>
        ))}
        {chosen && (
          <>
            <Select
              label="A new one, for"
              options={plain.map(({ id, name }) => ({ value: id, label: name }))}
              value={chosen}
              onChange={setWanted}
            />
            <Button onClick={() => begin(chosen)}>Draw its battlefield</Button>
          </>
        )}
      </Group>
    </>
  );
}

export function BoardEditor(props: Props) {
  const { draft, scenario, page, children } = props;
  const [drawing, draw] = useHeld<AreaId>("battlefield");
  const field = page === BATTLES && scenario.fields.find(({ area }) => area === drawing);
  if (field)
    return (
      <FieldEditor
        key={field.area}
        draft={draft}
        scenario={scenario}
        field={field}
        onDone={() => draw(null)}
      />
    );
  return (
    <WarEditor {...props}>{page === BATTLES ? <Battles {...props} onDraw={draw} /> : children}</WarEditor>
  );
}
