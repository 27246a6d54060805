import { useSignal } from "@preact/signals";
import { engine } from "../../../engine/client";
import type { Draft } from "../../../features/editor/draft";
import { TextField, useKit } from "../../../features/editor/parts";
import { oneLine } from "../../../features/editor/script";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { capital, inWords } from "../../../ui/format";
import { Select } from "../../../ui/Select";
import { Stepper } from "../../../ui/Stepper";
import type { Troop, TroopClass } from "../types";
import { troopStatement } from "./forces";
import { GROUND } from "./ground";

const CLASSES: TroopClass[] = ["infantry", "cavalry", "maxim", "artillery", "command", "train"];
const USUAL_RANGE = 6;

/** What the engine says of the statement, which is tried on the third line of a file of its own. */
function refusalOf(statement: string): string | undefined {
  return engine.inspect(`sandtable 1\ngame frontier\n${statement}`).problems.find(({ line }) => line === 3)
    ?.message;
}

interface Props {
  draft: Draft;
  model: Troop;
  onDefined(name: string): void;
  onClose(): void;
}

export function TroopDialog({ draft, model, onDefined, onClose }: Props) {
  const [troop, adjust] = useKit({ ...model, name: inWords(model.name) });
  const refusal = useSignal("");
  const define = () => {
    const name = oneLine(troop.name.replace(/[,#]/g, " ")).toLowerCase().replaceAll(" ", "-");
    const statement = troopStatement({ ...troop, name });
    refusal.value = name ? capital(refusalOf(statement) ?? "") : "Give it a name.";
    if (refusal.value) return;
    draft.edit((script) => script.set(["troop", name], [statement], ["troop"], GROUND));
    onDefined(name);
    onClose();
  };
  const number = (label: string, key: "move" | "power" | "range" | "worth") => (
    <Stepper label={label} value={troop[key]} onChange={(value) => adjust({ [key]: value })} />
  );
  return (
    <Dialog title="A troop type" onClose={onClose}>
      <p>A new name makes a new type. Under a name that is in use, it changes that type for both sides.</p>
      <div class="ed-pair">
        <TextField label="Name" value={troop.name} onInput={(name) => adjust({ name })} />
        <Select
          label="Fights as"
          options={CLASSES.map((value) => ({ value, label: capital(value) }))}
          value={troop.class}
          onChange={(kind) => adjust({ class: kind, range: kind === "artillery" ? USUAL_RANGE : 0 })}
        />
      </div>
      {number("Move", "move")}
      {number("Battle power", "power")}
      {troop.class === "artillery" && number("Range", "range")}
      {number("Points for its loss", "worth")}
      <p class="problem" role="alert">
        {refusal}
      </p>
      <Button kind="primary" onClick={define}>
        Define it
      </Button>
    </Dialog>
  );
}
