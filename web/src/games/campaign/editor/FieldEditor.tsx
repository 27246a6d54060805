// One area's battlefield, drawn with the battle editor's Ground tools.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../../../engine/client";
import type { Tool } from "../../../features/editor/Canvas";
import { Draft } from "../../../features/editor/draft";
import { Button } from "../../../ui/Button";
import { Choices } from "../../../ui/Choices";
import { BoardEditor } from "../../frontier/editor/BoardEditor";
import { onSquare } from "../../frontier/editor/toolState";
import type { FrontierScenario } from "../../frontier/types";
import { areaName } from "../../marnon/force";
import type { CampaignScenario, OwnField } from "../types";
import { setField, statementsOf } from "./fields";

interface Props {
  /** The campaign's. */
  draft: Draft;
  scenario: CampaignScenario;
  field: OwnField;
  onDone(): void;
}

/** A draft of the battlefield alone. Its changes go into the campaign's, which keeps the history. */
function useFieldDraft({ draft, field }: Props): Draft {
  const ground = useMemo(() => new Draft(engine, field.file), []);
  const link = useMemo(() => ({ shared: statementsOf(field.file).join("\n") }), []);
  useLayoutEffect(
    () =>
      ground.kept.subscribe((text) => {
        const statements = statementsOf(text);
        if (statements.join("\n") === link.shared) return;
        link.shared = statements.join("\n");
        draft.edit((script) => setField(script, field.area, statements));
      }),
    [],
  );
  useLayoutEffect(() => {
    const given = statementsOf(field.file).join("\n");
    if (given === link.shared) return;
    link.shared = given;
    ground.replace(field.file);
  }, [field.file]);
  return ground;
}

const USES = [
  { value: "ground", label: "Ground" },
  { value: "key", label: "Key point" },
];

export function FieldEditor(props: Props) {
  const { scenario, field, onDone } = props;
  const ground = useFieldDraft(props);
  const [use, setUse] = useState("ground");
  const battle = ground.inspection.value.scenario as FrontierScenario;
  const keyTool: Tool = {
    hint: "Tap the place that the battle is fought for. The defenders stand around it.",
    tap: onSquare(battle, (square) => ground.edit((script) => script.state(["objective"], `${square} 25`))),
  };
  const lead = (
    <>
      <div class="row">
        <Button onClick={onDone}>Back to the map</Button>
        <h2>{areaName(scenario, field.area)}</h2>
      </div>
      <Choices legend="Draw the" options={USES} value={use} onChange={setUse} />
      {field.edges.length > 0 && (
        <small class="soft">
          Attackers can form up along the edge to the{" "}
          {new Intl.ListFormat("en-GB", { type: "disjunction" }).format(field.edges)}. The defenders stand
          around {field.key}.
        </small>
      )}
    </>
  );
  return (
    <BoardEditor
      draft={ground}
      scenario={battle}
      page={use === "key" ? "" : "Ground"}
      open={() => {}}
      lead={lead}
      idle={keyTool}
    >
      {null}
    </BoardEditor>
  );
}
