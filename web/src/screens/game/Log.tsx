// The log of events, to be seen and to be read out.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent, Step } from "../../engine/types";
import { type LogEntry, moduleTelling } from "../../shell/games";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { Die } from "../../ui/Die";
import { SideMark } from "../../ui/SideMark";

const STEPS_AT_A_TIME = 150;
const STEPS_READ_OUT = 40;

function entryOf(step: Step, event: GameEvent): LogEntry {
  const styled = moduleTelling(step, event)?.entry?.(event, step);
  if (styled || "surprise" in event || step.kind !== "roll" || event !== step.events[0]) return styled ?? {};
  return { dice: step.faces.map((face) => ({ face, side: null })) };
}

function Entry({ step, event }: { step: Step; event: GameEvent }) {
  const { style = "plain", dice = [], side = event.side, detail } = entryOf(step, event);
  return (
    <li class={`entry entry-${style}`}>
      {side && style !== "heading" && <SideMark side={side} />}
      {dice.length > 0 && (
        <span class="entry-dice">
          {dice.map((die, index) => (
            <Die key={index} {...die} size={18} />
          ))}
        </span>
      )}
      {event.text}
      {detail && <i class="soft"> {detail}.</i>}
    </li>
  );
}

const entriesOf = (step: Step, events: GameEvent[]) =>
  events.map((event, at) => event.text && <Entry key={`${step.index} ${at}`} step={step} event={event} />);

// Preact passes over a node that it has seen before, so a long log costs little at each step.
const drawn = new WeakMap<Step, (VNode | "")[]>();

function drawnOnce(step: Step) {
  const entries = drawn.get(step) ?? entriesOf(step, step.events);
  drawn.set(step, entries);
  return entries;
}

export function Log({ table }: { table: Table }) {
  const list = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(STEPS_AT_A_TIME);
  const { step: end, inBattle, game } = table.position.value.view;
  // A battle has a log of its own, from the step that began it.
  const first = inBattle
    ? table.steps.value.findLastIndex((step) => step.index < end && step.game !== game)
    : 0;
  const start = Math.max(first, end - shown);
  const playing = table.animator.playing.value;
  const entries = table.steps.value.slice(start, end).flatMap(drawnOnce);
  if (playing) entries.push(...entriesOf(playing.step, playing.step.events.slice(0, playing.at + 1)));
  // The box is a reversed column, so its end is at 0, and stays in view when its size changes.
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [end, playing]);
  return (
    <section class="log-area" aria-label="Log">
      <h2 class="caption">Log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={list} class="log" tabIndex={0}>
        <div>
          {start > first && (
            <Button onClick={() => setShown(shown + 4 * STEPS_AT_A_TIME)}>Show earlier</Button>
          )}
          {start === first && <Opening table={table} />}
          {start === 0 &&
            table.scenario.opening?.map(
              ({ type, text }, index) =>
                type === "message" && (
                  <p key={index} class="log-opening">
                    {text}
                  </p>
                ),
            )}
          <ol class="bare-list">{entries}</ol>
        </div>
      </div>
    </section>
  );
}

/** A log begins with the orders of whoever plays here, or else with the briefing. */
function Opening({ table }: { table: Table }) {
  const { orders, briefing } = table.position.value.scenario;
  const ours = table.players.flatMap((side) => orders[side].map((text) => ({ side, text })));
  if (ours.length === 0) return <p class="log-opening">{briefing[0]}</p>;
  return (
    <>
      {ours.map(({ side, text }) => (
        <p key={side + text} class="log-opening">
          <SideMark side={side} /> {text}
        </p>
      ))}
    </>
  );
}

/** Reads each step to a screen reader, and then whose decision it is. Only what is added here is spoken. */
export function Narration({ table }: { table: Table }) {
  const { step: end, prompt, result } = table.position.value.view;
  const browsing = table.browsing.value;
  const heard = useRef({ from: 0, end, browsing, undone: false });
  const last = heard.current;
  if (end !== last.end || browsing !== last.browsing) {
    const undone = end < last.end && !browsing && !last.browsing;
    // After a jump, the steps that were passed over are no news.
    const from = browsing ? end - 1 : undone || last.browsing ? end : last.from;
    heard.current = { from, end, browsing, undone };
  }
  const recent = table.steps.value.slice(Math.max(0, heard.current.from, end - STEPS_READ_OUT), end);
  return (
    <div class="unseen" role="log" aria-label="Events">
      {recent.map((step) => (
        <p key={step.index}>{step.events.map((event) => event.text).join(" ")}</p>
      ))}
      {heard.current.undone && <p key={`undone ${end}`}>Taken back.</p>}
      {(table.deciding.value || result) && <p key={`prompt ${end}`}>{prompt}</p>}
    </div>
  );
}
