// A battle on a real table: the sheet to print, and then its result.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Side } from "../../engine/types";
import { download, fileName } from "../../shell/files";
import { opponentOf } from "../../table/setup";
import { SIDES, type Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { Portal } from "../../ui/Portal";
import { SideMark } from "../../ui/SideMark";
import { KIND_NAME, kindsIn } from "../marnon/force";
import { Sheet } from "./Sheet";
import type { BattleAnswer, Offer } from "./types";

interface Props {
  table: Table;
  offer: Offer;
  onClose(): void;
}

export function RealTable({ table, offer, onClose }: Props) {
  const { file } = useMemo(() => table.game.ask<BattleAnswer>("battle"), [table]);
  const stage = useSignal<"sheet" | "result">("sheet");
  const go = (next: typeof stage.value) => () => {
    stage.value = next;
  };
  return (
    <Dialog title={offer.title} onClose={onClose}>
      {stage.value === "result" ? (
        <Result table={table} offer={offer} onClose={onClose} onBack={go("sheet")} />
      ) : (
        <>
          <p>Set this up and fight it. The campaign is saved, and waits here for the result.</p>
          <div class="row">
            <Button kind="primary" onClick={go("result")}>
              Enter the result
            </Button>
            <Button onClick={() => print()}>Print the sheet</Button>
            <Button onClick={() => download(fileName(offer.title), file)}>Save as a scenario</Button>
          </div>
          <Sheet offer={offer} file={file} />
        </>
      )}
      <Portal>
        <div class="printed-alone">
          <h1>{offer.title}</h1>
          <Sheet offer={offer} file={file} />
        </div>
      </Portal>
    </Dialog>
  );
}

/** The line that the form amounts to. The engine judges it. */
function survivorsLine(form: HTMLFormElement, held: string): string {
  const force = (side: Side) => {
    const fields = [...form.querySelectorAll<HTMLInputElement>(`input[data-side=${side}]`)];
    const counts = fields
      .filter((field) => field.valueAsNumber !== 0)
      .map((field) => field.value + field.name);
    return `${side} ${counts.join(" ") || "none"}`;
  };
  return `survivors ${SIDES.map(force).join(" ")} held ${held}`;
}

function Result({ table, offer, onClose, onBack }: Props & { onBack(): void }) {
  const { sides } = table.scenario;
  const defender = opponentOf(offer.attacker);
  const held = useSignal<string>(defender);
  const refusal = useSignal<string | null>(null);
  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const taken = await table.act(survivorsLine(event.currentTarget, held.value));
    refusal.value = table.refusal.value;
    table.refusal.value = null;
    if (taken) onClose();
  }
  const survivors = (side: Side) => {
    const force = side === offer.attacker ? offer.attackers : offer.defenders;
    return (
      <fieldset key={side} class="survivors">
        <legend>
          <SideMark side={side} /> <b>{sides[side]}</b>: map figures left
        </legend>
        {kindsIn(force).map((kind) => (
          <label key={kind}>
            {KIND_NAME[kind]}
            <input
              type="number"
              inputMode="numeric"
              min={0}
              required
              name={kind}
              data-side={side}
              defaultValue={force[kind]}
            />
            <span class="soft">of {force[kind]}</span>
          </label>
        ))}
      </fieldset>
    );
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="battle-sheet-forces">{SIDES.map(survivors)}</div>
      <Choices
        legend="Who held the field"
        value={held.value}
        options={[
          { value: offer.attacker, label: `${sides[offer.attacker]} took it` },
          { value: defender, label: `${sides[defender]} kept it` },
          { value: `${defender} routed`, label: "Attackers routed" },
        ]}
        onChange={(value) => {
          held.value = value;
        }}
      />
      <p class="problem" role="alert">
        {refusal.value}
      </p>
      <div class="row">
        <Button kind="primary" type="submit">
          Take it to the map
        </Button>
        <Button onClick={onBack}>Back to the sheet</Button>
      </div>
    </form>
  );
}
