// The round, and each side with its player and score.
import type { Side } from "../../engine/types";
import { seatName } from "../../table/levels";
import { opponentOf } from "../../table/setup";
import type { Seat, Table } from "../../table/table";
import { capital } from "../../ui/format";
import { SideMark } from "../../ui/SideMark";

export function Scoreboard({ table }: { table: Table }) {
  const { scenario, view } = table.position.value;
  const round = Math.max(view.round, 1);
  const left = view.limit - round;
  return (
    <div class="scoreboard">
      <Score table={table} side="red" />
      <div class="round">
        <span>
          {capital(scenario.roundName)} <b>{round}</b> of {view.limit}
        </span>
        <small>{view.result ? "over" : left === 0 ? "the last" : `${left} more after this`}</small>
      </div>
      <Score table={table} side="blue" />
    </div>
  );
}

function Score({ table, side }: { table: Table; side: Side }) {
  const { scenario, view } = table.position.value;
  const seats = table.seats.value;
  const agent = seats[side].kind === "human" && table.standIn.value;
  const seat: Seat = agent ? { kind: "computer", agent } : seats[side];
  return (
    <div class={`score score-${side} ${view.toAct === side ? "to-act" : ""}`}>
      <span class="who">
        <span>{scenario.sides[side]}</span>
        <small>{seatName(seat, seats[opponentOf(side)])}</small>
      </span>
      <SideMark side={side} flagged />
      <b>
        <span class="unseen">score </span>
        {view.score[side]}
      </b>
    </div>
  );
}
