// One line that always says whose decision it is and what to do, or what is happening.
import type { GameEvent, Step } from "../../engine/types";
import { moduleTelling } from "../../shell/games";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { SideMark } from "../../ui/SideMark";

interface Told {
  step: Step;
  event: GameEvent;
}

function lastWords({ steps, position }: Table): Told | undefined {
  const spoken = (event: GameEvent) => event.text !== "";
  const end = position.value.view.step;
  const step = steps.value.findLast((each) => each.index < end && each.events.some(spoken));
  const event = step?.events.findLast(spoken);
  return step && event && { step, event };
}

const markOf = ({ step, event }: Told) => moduleTelling(step, event)?.entry?.(event, step).side ?? event.side;

export function Prompt({ table, held }: { table: Table; held?: boolean }) {
  const { scenario, view } = table.position.value;
  // The last words stay up while nobody here is asked for anything: between steps, and on looking back.
  const unasked = table.browsing.value
    ? !view.result
    : table.running && !table.thinking.value && !table.working.value;
  const playing = table.animator.playing.value;
  const told = playing?.event.text ? playing : playing || unasked ? lastWords(table) : undefined;
  const event = told?.event;
  const actor = view.toAct === "dice" ? null : view.toAct;
  const side = told ? markOf(told) : held ? null : actor;
  const thinking =
    table.working.value ?? (actor && table.thinking.value ? `${scenario.sides[actor]}: thinking` : null);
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
          {event?.text || thinking || asked}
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
