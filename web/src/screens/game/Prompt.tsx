import type { GameEvent } from "../../engine/types";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { SideMark } from "../../ui/SideMark";

function lastWords({ steps, position }: Table): GameEvent | undefined {
  const spoken = (event: GameEvent) => event.text !== "";
  const end = position.value.view.step;
  return steps.value
    .findLast((step) => step.index < end && step.events.some(spoken))
    ?.events.findLast(spoken);
}

/** One line that always says whose decision it is and what to do, or what is happening. */
export function Prompt({ table, held }: { table: Table; held?: boolean }) {
  const { scenario, view } = table.position.value;
  // The last words stay up while nobody here is asked for anything: between steps, and on looking back.
  const unasked = table.browsing.value ? !view.result : table.running && !table.thinking.value;
  const playing = table.animator.playing.value?.event;
  const event = playing?.text ? playing : playing || unasked ? lastWords(table) : undefined;
  const actor = view.toAct === "dice" ? null : view.toAct;
  const side = event ? event.side : held ? null : actor;
  const thinking = actor && table.thinking.value;
  const announced = actor && table.setup.announce && table.seats.value[actor].kind === "computer";
  const asked = announced
    ? `An order of ${scenario.sides[actor]}: carry it out, then press Done.`
    : held
      ? "Read the lesson, and then press its button."
      : view.prompt;
  const refusal = table.refusal.value;
  const stuck = !table.deciding.value && !thinking && !event && !view.result && !table.browsing.value;
  return (
    <>
      <p class="prompt">
        {side && <SideMark side={side} />}
        <span>
          {event?.text || (thinking ? `${scenario.sides[actor]}: thinking` : asked)}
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
