// The names of the divisions in an area, and of those that are in hand.

import { useMemo } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { notation } from "../force";
import type { Unit } from "../play/useOrders";
import type { War } from "../play/war";
import type { AreaId } from "../types";
import type { Division, Marchers } from "./types";
import "./divisions.css";

const namesOf = (divisions: Division[]) => divisions.map(({ name }) => name).join(", ");

export function DivisionsIn({ war, area }: { war: War; area: AreaId }) {
  const here = war.view.divisions.filter((division) => division.area === area);
  return here.length > 0 ? <p class="division-names">{namesOf(here)}</p> : null;
}

/** Another of the area's divisions can go in place of the last of its kind. */
export function DivisionsInHand({ war, unit }: { war: War; unit: Unit }) {
  const { table, view } = war;
  const { side } = unit.group;
  const force = notation(unit.force);
  const { ids } = useMemo(
    () => table.game.ask<Marchers>(`divisions ${unit.area} ${force}`),
    [view, unit.area, force],
  );
  const here = view.divisions.filter(({ area }) => area === unit.area);
  const going = here.filter(({ id }) => ids.includes(id));
  const others = here.filter(({ id, kind, spent }) => !spent && !ids.includes(id) && unit.force[kind] > 0);
  const send = (other: Division) => () => {
    const kept = going.toSorted((a, b) => Number(b.picked) - Number(a.picked));
    const stays = kept.findLast(({ kind }) => kind === other.kind);
    void table.act(
      ["pick", side, ...[other, ...kept].flatMap((each) => (each === stays ? [] : each.id))].join(" "),
    );
  };
  return (
    <>
      {going.length > 0 && <p class="division-names">{namesOf(going)}</p>}
      {others.length > 0 && !table.setup.scripted && (
        <details class="division-others">
          <summary>Send another division instead</summary>
          <div class="row">
            {others.map((other) => (
              <Button key={other.id} onClick={send(other)}>
                {other.name}
              </Button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
