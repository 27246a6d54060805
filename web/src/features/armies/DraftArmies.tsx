// The two armies of a scenario that is being made, in the editor.
import type { Army, Scenario, Side } from "../../engine/types";
import { notify } from "../../shell/notices";
import { SIDES } from "../../table/setup";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import type { Draft } from "../editor/draft";
import { tryChange } from "../editor/Field";
import { Adjustment } from "./ArmyChoice";
import { ArmyForm } from "./ArmyForm";
import { enlist, troopsOf } from "./statements";
import { addArmy, keptArmies } from "./stored";

interface Props {
  draft: Draft;
  scenario: Scenario;
}

const PLAIN = { colours: [], looks: [], trayNames: false, regiments: [] };

function SideForm({ draft, scenario, side, onDone }: Props & { side: Side; onDone(): void }) {
  const army: Army = scenario.armies?.[side] ?? { ...PLAIN, name: scenario.sides[side] };
  const kept = keptArmies().flatMap((each) => (each.army ? { id: each.id, army: each.army } : []));
  const become = (next?: Army) => next && tryChange(draft, (script) => enlist(script, scenario, side, next));
  const keep = () => {
    const failure = addArmy(army);
    notify(failure ?? `${army.name} is among your armies.`, failure ? "problem" : "news");
  };
  return (
    <>
      {kept.length > 0 && (
        <Select
          label="Use one of your armies"
          options={[
            { value: "", label: "Choose…" },
            ...kept.map(({ id, army }) => ({ value: id, label: army.name })),
          ]}
          value=""
          onChange={(id) => become(kept.find((each) => each.id === id)?.army)}
        />
      )}
      <ArmyForm
        name={`army ${side}`}
        army={army}
        types={troopsOf(scenario).map(({ name }) => name)}
        onChange={(next) => draft.attempt((script) => enlist(script, scenario, side, next))}
      />
      <Adjustment armies={scenario.armies} />
      <div class="row army-done">
        <Button kind="primary" onClick={onDone}>
          Done
        </Button>
        <Button onClick={keep}>Keep it among my armies</Button>
        <Button kind="quiet" onClick={() => become({ ...PLAIN, name: army.name })}>
          Make it plain
        </Button>
      </div>
    </>
  );
}

export function DraftArmies(props: Props) {
  return (
    <div class="ed-pair">
      {SIDES.map((side) => (
        <DialogButton key={side} label={`The look of ${props.scenario.sides[side]}`}>
          {(close) => <SideForm {...props} side={side} onDone={close} />}
        </DialogButton>
      ))}
    </div>
  );
}
