// What a far-off player must not miss, however play goes on: their friend's notes, and each battle's account.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Side, Step } from "../../engine/types";
import { gameModule } from "../../shell/games";
import type { Table } from "../../table/table";
import { IconButton } from "../../ui/Button";

function newsIn(steps: Step[], { scenario }: Table, side: Side): ComponentChildren[] {
  const { account } = gameModule(scenario.game);
  return steps
    .flatMap((step) => step.events)
    .map((event, index) =>
      event.type === "note"
        ? event.side !== side && (
            <p key={index} class="afar-note">
              {event.text}
            </p>
          )
        : account?.(event, scenario),
    )
    .filter(Boolean);
}

/** For a table that is laid on this device for the first time: all before the player's last step. */
export function heardAtFirst(table: Table, side: Side): number {
  const steps = table.steps.value;
  return newsIn(steps.slice(0, steps.findLastIndex((step) => step.side === side) + 1), table, side).length;
}

interface Props {
  table: Table;
  side: Side;
  /** How many the player has put away. */
  heard: number;
  onHeard(count: number): void;
}

export function News({ table, side, heard, onHeard }: Props) {
  const steps = table.steps.value;
  const all = useMemo(() => newsIn(steps, table, side), [steps]);
  if (all.length <= heard) return null;
  return (
    <section class="afar-news" aria-label="News">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it. */}
      <div tabIndex={0}>{all.slice(heard)}</div>
      <IconButton icon="close" label="Put away" title="Put away" onClick={() => onHeard(all.length)} />
    </section>
  );
}
