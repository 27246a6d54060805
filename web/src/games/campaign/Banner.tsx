// Over a battle: how near each side is to breaking, and the way to hand it to the computer.

import type { Position } from "../../engine/engine";
import { SIDES, type Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { SideMark } from "../../ui/SideMark";
import { lossesToBreak } from "../frontier/play/Standing";
import type { FrontierScenario, FrontierView } from "../frontier/types";

// The battle's terms are set for this agent, so handing over neither gains nor loses against the dice.
const STAND_IN = "veteran";

export function Banner({ table }: { table: Table }) {
  const { scenario, view } = table.position.value as Position<FrontierScenario, FrontierView>;
  if (!view.inBattle) return null;
  const [key] = view.objectives;
  const handed = table.standIn.value !== null;
  const playing = table.players.length > 0 && !table.browsing.value && !table.finished;
  return (
    <div class="battle-banner">
      <span>
        <b>{scenario.title}</b>
        {key && (
          <small>
            {key.label || key.square} is worth {key.points}.
          </small>
        )}
        <small>
          Losses until it breaks:{" "}
          {SIDES.map((side) => (
            <span key={side} class="battle-losses">
              <SideMark side={side} />
              <span class="unseen">{scenario.sides[side]}</span> {lossesToBreak(
                { scenario, view },
                side,
              )}{" "}
            </span>
          ))}
        </small>
      </span>
      {playing && (
        <Button onClick={() => table.handOver(handed ? null : STAND_IN)}>
          {handed ? "Take command" : "Hand to computer"}
        </Button>
      )}
    </div>
  );
}
