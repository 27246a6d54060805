// The umpire's place on the game screen: the dice to enter, the order to carry out, and the menu's dialogs.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Scenario, Side } from "../engine/types";
import { gameModule } from "../shell/games";
import { SIDES, type Table } from "../table/table";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { DialogButton } from "../ui/Dialog";
import { useKeys } from "../ui/keys";
import { DicePad } from "./DicePad";
import { Interventions } from "./Interventions";
import { LastThrow } from "./LastThrow";
import type { Order, Umpire, Umpiring } from "./umpire";
import "./umpire.css";

interface Props {
  table: Table;
  umpire: Umpire;
}

export function UmpireBanner({ table, umpire }: Props) {
  const { view } = table.position.value;
  const { settings, order } = umpire;
  if (!settings.value || table.browsing.value) return null;
  const { realDice } = settings.value;
  const still = !table.animator.playing.value;
  const last = table.steps.value.at(-1);
  return (
    <>
      {still && last?.kind === "roll" && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
        <p class="umpire-result" tabIndex={0}>
          {last.events.map(({ text }) => text).join(" ")}
        </p>
      )}
      {realDice.length > 0 && <LastThrow table={table} realDice={realDice} />}
      {still && order.value && <Carry table={table} order={order.value} />}
      {still && !order.value && umpire.asksFor(view.throwers) && (
        <DicePad table={table} realDice={realDice} />
      )}
    </>
  );
}

function Carry({ table, order }: { table: Table; order: Order }) {
  useEffect(() => {
    table.suggestion.value = order.choice.action;
  }, [order]);
  useKeys({ enter: order.done }, { first: true });
  return (
    <div class="umpire-order">
      <p role="status">{order.choice.order}</p>
      <Button kind="primary" onClick={order.done}>
        Done
      </Button>
    </div>
  );
}

interface DiceProps {
  scenario: Scenario;
  value: Umpiring;
  onChange(value: Umpiring): void;
}

export function RealDice({ scenario, value, onChange }: DiceProps) {
  const options = [
    { value: SIDES.join(), label: "Both" },
    ...SIDES.map((side) => ({ value: side, label: scenario.sides[side] })),
    { value: "", label: "Neither" },
  ];
  return (
    <Choices
      legend="Whose dice you throw yourself"
      options={options}
      value={value.realDice.join()}
      onChange={(sides) => onChange({ realDice: sides.split(",").filter(Boolean) as Side[] })}
    />
  );
}

/** For the game's menu. */
export function UmpireButtons({ table, umpire }: Props) {
  if (table.finished) return null;
  return (
    <>
      <DialogButton label="Umpire mode">{() => <Mode table={table} umpire={umpire} />}</DialogButton>
      {umpire.settings.value && !table.browsing.value && (
        <DialogButton label="Overrule">{(close) => <Overruling table={table} onDone={close} />}</DialogButton>
      )}
    </>
  );
}

function Mode({ table, umpire }: Props) {
  const settings = umpire.settings.value;
  const change = (next: Umpiring | null) => {
    umpire.settings.value = next;
    table.setup.changed?.(table);
    void table.retry();
  };
  return (
    <>
      <p>
        Beside a real table, the computer gives its orders one at a time and waits, and you may overrule
        anything.
      </p>
      <Choices
        legend="This game is played"
        options={[
          { value: "screen", label: "On the screen" },
          { value: "table", label: "Beside a real table" },
        ]}
        value={settings ? "table" : "screen"}
        onChange={(value) => change(value === "table" ? { realDice: [...SIDES] } : null)}
      />
      {settings && <RealDice scenario={table.scenario} value={settings} onChange={change} />}
    </>
  );
}

function Overruling({ table, onDone }: { table: Table; onDone(): void }) {
  const position = table.position.value;
  const { Overrule } = gameModule(position.view.game);
  const said = useSignal<{ text: string; refused: boolean } | null>(null);
  async function overrule(line: string) {
    const steps = table.steps.value.length;
    const refused = !(await table.act(line));
    const events = table.steps.value[steps]?.events ?? [];
    said.value = { refused, text: (refused ? table.refusal.value : events[0]?.text) ?? "" };
    table.refusal.value = null;
    if (table.finished) onDone();
  }
  return (
    <>
      <Overrule {...position} overrule={overrule} />
      <Interventions {...position} overrule={overrule} />
      <p class={said.value?.refused ? "problem" : "soft"} role="status">
        {said.value?.text ?? "Each overruling is marked in the record."}
      </p>
      <Button kind="primary" onClick={onDone}>
        Back to the game
      </Button>
    </>
  );
}
