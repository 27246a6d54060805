// The roll of honour during a game, where a player renames their divisions.

import { useMemo, useState } from "preact/hooks";
import type { Side } from "../../../engine/types";
import { useHeld } from "../../../features/editor/Field";
import { SideChoice } from "../../../features/editor/parts";
import { oneLine } from "../../../features/editor/script";
import type { Table } from "../../../table/table";
import { Button } from "../../../ui/Button";
import { DialogButton } from "../../../ui/Dialog";
import type { MarnonScenario } from "../types";
import { HonoursList } from "./Honours";
import type { Honours, Service } from "./types";

export function HonoursButton({ table }: { table: Table }) {
  if (!("divisionNames" in table.scenario)) return null;
  return <DialogButton label="Roll of honour">{() => <Roll table={table} />}</DialogButton>;
}

function Roll({ table }: { table: Table }) {
  const { view } = table.position.value;
  const { divisions } = useMemo(() => table.game.ask<Honours>("honours"), [view]);
  const [side, setSide] = useState<Side>(table.players[0] ?? "red");
  const mayRename = table.players.includes(side) && !table.browsing.value && !table.finished;
  return (
    <>
      <SideChoice legend="The divisions of" scenario={table.scenario} value={side} onChange={setSide} />
      <HonoursList
        scenario={table.scenario as MarnonScenario}
        divisions={divisions}
        side={side}
        beside={(division) =>
          mayRename && !division.lost && <Rename key={side} table={table} division={division} />
        }
      />
    </>
  );
}

function Rename({ table, division: { id, side, name } }: { table: Table; division: Service }) {
  const [typed, hold] = useHeld<{ text: string }>(`rename ${side} ${id}`);
  const [refusal, setRefusal] = useState<string | null>(null);
  if (!typed)
    return (
      <Button kind="quiet" aria-label={`Rename ${name}`} onClick={() => hold({ text: name })}>
        Rename
      </Button>
    );
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const wanted = oneLine(typed.text);
    const taken = wanted === name || (await table.act(`rename ${side} ${id} ${wanted}`));
    setRefusal(table.refusal.value);
    if (taken) hold(null);
    else await table.retry();
  };
  return (
    <form class="honours-rename" onSubmit={submit}>
      <input
        ref={focusAtFirst}
        dir="auto"
        required
        aria-label={`A new name for ${name}`}
        value={typed.text}
        onInput={(event) => hold({ text: event.currentTarget.value })}
      />
      <Button type="submit">Keep</Button>
      <Button kind="quiet" onClick={() => hold(null)}>
        Cancel
      </Button>
      <small class="problem" role="alert">
        {refusal}
      </small>
    </form>
  );
}

function focusAtFirst(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
