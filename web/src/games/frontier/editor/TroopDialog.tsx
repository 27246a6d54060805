// Defines a troop type, or changes, renames or removes one.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { engine } from "../../../engine/client";
import type { Change } from "../../../features/editor/draft";
import { useHeld } from "../../../features/editor/Field";
import { nameWord } from "../../../features/editor/names";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { capital, count, inWords } from "../../../ui/format";
import { Select } from "../../../ui/Select";
import { Stepper } from "../../../ui/Stepper";
import type { FrontierScenario, Troop, TroopClass } from "../types";
import { rulesIn } from "./rules/statements";
import type { ToolContext } from "./toolState";
import { defineTroop, type Figures, removeTroop } from "./troops";

const CLASSES: TroopClass[] = ["infantry", "cavalry", "maxim", "artillery", "command", "train"];
const USUAL_RANGE = 6;

interface Props extends ToolContext {
  /** The type to change or, if `fresh`, to take a new one's figures from. */
  model: Troop;
  fresh: boolean;
  onClose(): void;
}

/** A type of the scenario's own can go. One of the game's can only have its figures back. */
function Removal({ scenario, model, finish }: Props & { finish(change: Change): void }) {
  const usual = useMemo(() => engine.inspect("sandtable 1\ngame frontier").scenario as FrontierScenario, []);
  const { name } = model;
  if (model.builtIn) return null;
  if (usual.troops.some((troop) => troop.name === name))
    return (
      <Button onClick={() => finish((script) => script.remove(["troop", name]))}>
        Put back its usual figures
      </Button>
    );
  const units = [...scenario.pieces, ...scenario.arrivals].filter(({ troop }) => troop === name).length;
  return (
    <Button onClick={() => finish((script) => removeTroop(script, name, rulesIn(scenario)))}>
      Remove this type{units > 0 && ` and its ${count(units, "piece")}`}
    </Button>
  );
}

export function TroopDialog(props: Props) {
  const { draft, scenario, model, fresh, adjust, onClose } = props;
  const old = fresh ? undefined : model.name;
  const [held, hold] = useHeld<Figures>(`troop ${old ?? ""}`);
  const troop = held ?? { ...model, name: inWords(old ?? "") };
  const change = (part: Partial<Figures>) => hold({ ...troop, ...part });
  const refusal = useSignal("");
  const finish = (made: Change, chosen = model.name) => {
    refusal.value = draft.attempt(made) ?? "";
    if (refusal.value) return;
    hold(null);
    adjust({ troop: chosen });
    onClose();
  };
  const define = () => {
    const name = old && troop.name === inWords(old) ? old : nameWord(troop.name);
    if (!name) refusal.value = "Give it a name.";
    else if (name !== old && scenario.troops.some((other) => other.name === name))
      refusal.value = `There is already a troop type called ${inWords(name)}.`;
    else finish((script) => defineTroop(script, { ...troop, name }, old, rulesIn(scenario)), name);
  };
  const number = (label: string, key: "move" | "power" | "range" | "worth") => (
    <Stepper label={label} value={troop[key]} onChange={(value) => change({ [key]: value })} />
  );
  return (
    <Dialog title={old ? inWords(old) : "A new troop type"} onClose={onClose}>
      {old && <p>A change holds for every piece of this type, on both sides.</p>}
      <div class="ed-pair">
        <label class="field">
          <span class="caption">Name</span>
          <input
            dir="auto"
            value={troop.name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        <Select
          label="Fights as"
          options={CLASSES.map((value) => ({ value, label: capital(value) }))}
          value={troop.class}
          onChange={(kind) => change({ class: kind, range: kind === "artillery" ? USUAL_RANGE : 0 })}
        />
      </div>
      {number("Move", "move")}
      {number("Battle power", "power")}
      {troop.class === "artillery" && number("Range", "range")}
      {number("Points for its loss", "worth")}
      <div class="row">
        <Button kind="primary" onClick={define}>
          {old ? "Change it" : "Define it"}
        </Button>
        {old && <Removal {...props} finish={finish} />}
      </div>
      <p class="problem" role="alert">
        {refusal}
      </p>
    </Dialog>
  );
}
