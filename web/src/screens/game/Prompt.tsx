import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { SideMark } from "../../ui/SideMark";

/** One line that always says whose decision it is and what to do, or what is happening. */
export function Prompt({ table }: { table: Table }) {
  const { scenario, view } = table.position.value;
  // Between two steps that follow by themselves, the last words stay up.
  const lingering =
    table.running && !table.thinking.value ? table.steps.value.at(-1)?.events.at(-1) : undefined;
  const event = table.animator.playing.value?.event ?? lingering;
  const actor = view.toAct === "dice" ? null : view.toAct;
  const side = event ? event.side : actor;
  const thinking = actor && table.thinking.value;
  const refusal = table.refusal.value;
  const stuck = !table.deciding.value && !thinking && !event && !view.result && !table.browsing.value;
  return (
    <>
      <p class="prompt">
        {side && <SideMark side={side} />}
        <span>
          {event?.text || (thinking ? `${scenario.sides[actor]}: thinking` : view.prompt)}
          {thinking && <span class="thinking" />}
        </span>
      </p>
      <div class="refusal" role="alert">
        {refusal}
        {refusal && stuck && <Button onClick={() => table.retry()}>Try again</Button>}
      </div>
    </>
  );
}
