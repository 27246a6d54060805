// A battle on a real table: the sheet to print, and then its result.

import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Side } from "../../engine/types";
import { download, fileName } from "../../shell/files";
import { opponentOf } from "../../table/setup";
import { SIDES, type Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { count } from "../../ui/format";
import { Portal } from "../../ui/Portal";
import { SideMark } from "../../ui/SideMark";
import { useOpened } from "../../ui/useOpened";
import { KIND_NAME, kindsIn } from "../marnon/force";
import { type Entry, entryOf } from "./entry";
import { Sheet } from "./Sheet";
import type { BattleAnswer, Offer } from "./types";

interface Props {
  table: Table;
  offer: Offer;
  onClose(): void;
}

export function RealTable({ table, offer, onClose }: Props) {
  // The table's own game goes on as soon as the result is taken, while this is still on the screen.
  const game = useOpened(() => engine.open(table.game.save()));
  const { file } = useMemo(() => game.ask<BattleAnswer>("battle"), []);
  const entry = entryOf(table, game, offer);
  const [stage, setStage] = useState<"sheet" | "result">("sheet");
  return (
    <Dialog title={offer.title} onClose={onClose}>
      {stage === "result" ? (
        <Result
          table={table}
          offer={offer}
          entry={entry}
          onClose={onClose}
          onBack={() => setStage("sheet")}
        />
      ) : (
        <>
          <p>
            Set this up and fight it. The campaign is saved, and waits here. Afterwards, tick the trays that
            were lost.
          </p>
          <div class="row">
            <Button onClick={() => print()}>Print the sheet</Button>
            <Button onClick={() => download(fileName(offer.title), file)}>Save as a scenario</Button>
          </div>
          <Sheet war={table.scenario} offer={offer} file={file} lost={entry} />
          <Button kind="primary" class="battle-sheet-onward" onClick={() => setStage("result")}>
            Enter the result
          </Button>
        </>
      )}
      <Portal>
        <div class="printed-alone">
          <h1>{offer.title}</h1>
          <Sheet war={table.scenario} offer={offer} file={file} />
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

function source({ trays, overridden }: Entry): string {
  const ticked = `the ${count(trays.length, "tray")} ticked on the sheet`;
  if (trays.length === 0)
    return "Tick the lost trays on the sheet to have these figures worked out, or type them in.";
  if (overridden) return `What you have entered here stands. The rest follows from ${ticked}.`;
  return `These figures follow from ${ticked}. Change them as you see fit.`;
}

function Result({ table, offer, onClose, entry, onBack }: Props & { entry: Entry; onBack(): void }) {
  const { sides } = table.scenario;
  const defender = opponentOf(offer.attacker);
  const [refusal, setRefusal] = useState<string | null>(null);
  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (!entry.held) return setRefusal("Say who held the field.");
    const taken = await table.act(survivorsLine(event.currentTarget, entry.held));
    setRefusal(table.refusal.value);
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
              value={entry.left(side, kind)}
              onInput={(event) => entry.type(side, kind, event.currentTarget.value)}
            />
            <span class="soft">of {force[kind]}</span>
          </label>
        ))}
      </fieldset>
    );
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p class="soft">{source(entry)}</p>
      <div class="battle-sheet-forces">{SIDES.map(survivors)}</div>
      <Choices
        legend="Who held the field"
        value={entry.held}
        options={[
          { value: offer.attacker, label: `${sides[offer.attacker]} took it` },
          { value: defender, label: `${sides[defender]} kept it` },
          { value: `${defender} routed`, label: "Attackers routed" },
        ]}
        onChange={entry.choose}
      />
      <p class="problem" role="alert">
        {refusal}
      </p>
      <div class="row">
        <Button kind="primary" type="submit">
          Take it to the map
        </Button>
        <Button onClick={onBack}>Back to the sheet</Button>
        {entry.trays.length > 0 && (
          <Button kind="quiet" disabled={!entry.overridden} onClick={entry.followTicks}>
            Go by the ticks
          </Button>
        )}
      </div>
    </form>
  );
}
