// Changing who plays in the middle of a game, and giving it up.

import type { Side } from "../../engine/types";
import { computer, LEVELS, type Level, thinkingTime } from "../../table/levels";
import { SIDES, type Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { DialogButton } from "../../ui/Dialog";
import { capital } from "../../ui/format";

interface Props {
  table: Table;
  onDone(): void;
}

const OPTIONS = ["person", ...Object.keys(LEVELS)].map((value) => ({ value, label: capital(value) }));

export function Players({ table, onDone }: Props) {
  const choices = (side: Side) => {
    const seat = table.seats.value[side];
    return (
      <Choices
        key={side}
        legend={table.scenario.sides[side]}
        options={OPTIONS}
        value={seat.kind === "computer" ? (seat.agent.split(":")[0] ?? "") : "person"}
        onChange={(value) =>
          table.seat(
            side,
            value === "person" ? { kind: "human" } : computer(value as Level, thinkingTime.value),
          )
        }
      />
    );
  };
  return (
    <>
      {SIDES.map(choices)}
      <Button kind="primary" onClick={onDone}>
        Done
      </Button>
    </>
  );
}

function Resignation({ table, onDone }: Props) {
  const resign = (side: Side) => () => {
    onDone();
    void table.act(`resign ${side}`);
  };
  return (
    <>
      <p>The game ends here, and the other side wins.</p>
      <div class="row">
        {table.players.map((side) => (
          <Button key={side} kind="primary" onClick={resign(side)}>
            Resign for {table.scenario.sides[side]}
          </Button>
        ))}
        <Button onClick={onDone}>Fight on</Button>
      </div>
    </>
  );
}

export function ResignButton({ table }: { table: Table }) {
  return (
    <DialogButton label="Resign">{(close) => <Resignation table={table} onDone={close} />}</DialogButton>
  );
}
