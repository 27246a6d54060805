// A battle on a real table: the sheet to print, and then its result.

import { useEffect, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Game } from "../../engine/engine";
import type { Side } from "../../engine/types";
import { explain } from "../../engine/wasm";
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
import { LAYING_OUT } from "./steps";
import type { BattleAnswer, CampaignView, Offer } from "./types";

interface Props {
  table: Table;
  offer: Offer;
  onClose(): void;
}

export function RealTable(props: Props) {
  const { table, offer, onClose } = props;
  const [battle, setBattle] = useState(() => (offer.byTrial ? null : table.game.ask<BattleAnswer>("battle")));
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (!battle) table.consult<BattleAnswer>("battle").then(setBattle, (error) => setFailure(explain(error)));
  }, []);
  return (
    <Dialog title={offer.title} onClose={onClose}>
      {battle ? (
        <Stages {...props} battle={battle} />
      ) : (
        <p role="status" class={failure && "problem"}>
          {failure ?? LAYING_OUT}
          {!failure && <span class="thinking" />}
        </p>
      )}
    </Dialog>
  );
}

function Stages({ table, offer, battle, onClose }: Props & { battle: BattleAnswer }) {
  // The table's own game goes on as soon as the result is taken, while this is still on the screen.
  const game = useOpened(() => engine.open(table.game.save()));
  const { file } = battle;
  const entry = entryOf(table, game, offer, battle);
  const [stage, setStage] = useState<"sheet" | "result">("sheet");
  return (
    <>
      {stage === "result" ? (
        <Result
          table={table}
          game={game}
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
    </>
  );
}

/** What the form amounts to. The engine judges it. */
function resultOf(form: HTMLFormElement, held: string): string {
  const force = (side: Side) => {
    const fields = [...form.querySelectorAll<HTMLInputElement>(`input[data-side=${side}]`)];
    const counts = fields
      .filter((field) => field.valueAsNumber !== 0)
      .map((field) => field.value + field.name);
    return `${side} ${counts.join(" ") || "none"}`;
  };
  return `${SIDES.map(force).join(" ")} held ${held}`;
}

function source({ trays, overridden }: Entry): string {
  const ticked = `the ${count(trays.length, "tray")} ticked on the sheet`;
  if (trays.length === 0)
    return "Tick the lost trays on the sheet to have these figures worked out, or type them in.";
  if (overridden) return `What you have entered here stands. The rest follows from ${ticked}.`;
  return `These figures follow from ${ticked}. Change them as you see fit.`;
}

/** Why the engine would refuse the line, if it would. */
function faultIn(game: Game, line: string): string | null {
  try {
    engine.read(game.save(), (copy) => copy.play(line));
    return null;
  } catch (error) {
    return explain(error);
  }
}

/** Says which divisions fell, and then gives the result: by link as a proposal, for the other player to confirm. */
async function giveResult(table: Table, result: string, { worstHit }: Entry): Promise<boolean> {
  const { divisions } = table.position.value.view as CampaignView;
  const picks = SIDES.filter(
    (side) => worstHit[side].length > 0 || divisions.some((each) => each.side === side && each.picked),
  );
  const lines = [
    ...picks.map((side) => ["pick", side, ...worstHit[side]].join(" ")),
    table.setup.commit ? `propose ${table.players[0]} ${result}` : `survivors ${result}`,
  ];
  for (const line of lines) if (!(await table.act(line))) return false;
  return true;
}

function Result({
  table,
  game,
  offer,
  onClose,
  entry,
  onBack,
}: Props & { game: Game; entry: Entry; onBack(): void }) {
  const { sides } = table.scenario;
  const defender = opponentOf(offer.attacker);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [sending, setSending] = useState(false);
  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (!entry.held) return setRefusal("Say who held the field.");
    const result = resultOf(event.currentTarget, entry.held);
    const fault = faultIn(game, `survivors ${result}`);
    setRefusal(fault);
    if (fault || sending) return;
    setSending(true);
    const taken = await giveResult(table, result, entry);
    setSending(false);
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
          {table.setup.commit ? "Send it to be confirmed" : "Take it to the map"}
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
