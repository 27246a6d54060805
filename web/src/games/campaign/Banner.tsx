// Over a battle: where it stands in the war, and the way to hand it to the computer.

import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import type { BattleView } from "./types";

// The battle's terms are set for this agent, so handing over neither gains nor loses against the dice.
const STAND_IN = "veteran";

export function Banner({ table }: { table: Table }) {
  const { scenario, view } = table.position.value;
  if (!view.inBattle) return null;
  const { round, limit } = (view as BattleView).war;
  const handed = table.standIn.value !== null;
  const playing = table.players.length > 0 && !table.browsing.value && !table.finished;
  return (
    <div class="battle-banner">
      <span>
        <b>{scenario.title}</b>{" "}
        <small class="soft">
          turn {round} of {limit}
        </small>
      </span>
      {playing && (
        <Button onClick={() => table.handOver(handed ? null : STAND_IN)}>
          {handed ? "Take command" : "Hand over"}
        </Button>
      )}
    </div>
  );
}
