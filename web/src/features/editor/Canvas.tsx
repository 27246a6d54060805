// The board in the editor: turns taps, drags and keys into a game's tool at work.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type Box, clamp, type Point } from "../../ui/camera";
import { ARROWS } from "../../ui/keys";
import { type Drag, PanZoom } from "../../ui/PanZoom";
import type { Change, Draft } from "./draft";

/** What a drag makes of the points that it has passed. `done` is false while it is only being shown. */
export type Stroke = (points: Point[], done: boolean) => Change | null;

export interface Tool {
  /** One line that says how to use it. */
  hint: string;
  tap(at: Point): void;
  /** Null lets the drag pan the board. */
  grab?(from: Point): Stroke | null;
}

interface Props {
  draft: Draft;
  box: Box;
  tool: Tool;
  /** How far an arrow key moves the cursor. */
  step: number;
  /** Where it goes, if not by even steps. It starts from null. */
  cursorAfter?(from: Point | null, arrow: Point): Point;
  /** Says what is at a point, for the keyboard's cursor. */
  describe(at: Point): string;
  children: ComponentChildren;
}

const FIRST_CURSOR = { x: 50, y: 50 };

function useDrag(draft: Draft, tool: Tool) {
  const held = useRef<{ stroke: Stroke; points: Point[] } | null>(null);
  const drag: Drag = {
    start(from) {
      const stroke = tool.grab?.(from);
      held.current = stroke ? { stroke, points: [from] } : null;
      return held.current !== null;
    },
    move(to) {
      held.current?.points.push(to);
      draft.preview(held.current?.stroke(held.current.points, false) ?? null);
    },
    end(at) {
      const change = at && held.current?.stroke([...held.current.points, at], true);
      held.current = null;
      if (change) draft.edit(change);
      else draft.preview(null);
    },
  };
  return { drag, dragging: () => held.current !== null };
}

export function Canvas({ draft, box, tool, step, cursorAfter, describe, children }: Props) {
  const cursor = useSignal<Point | null>(null);
  const { drag, dragging } = useDrag(draft, tool);
  // A map that grew under the pointer would carry the pointer further, and grow again.
  const steady = useRef(box);
  if (!dragging()) steady.current = box;

  const key = (event: KeyboardEvent) => {
    const [from, arrow] = [cursor.value, ARROWS[event.key]];
    if (arrow) {
      const to = from && {
        x: clamp(from.x + arrow.x * step, FIRST_CURSOR.x, box.x + box.width - step),
        y: clamp(from.y + arrow.y * step, FIRST_CURSOR.y, box.y + box.height - step),
      };
      const snapped = (at: number) => FIRST_CURSOR.x + Math.floor((at - FIRST_CURSOR.x) / step) * step;
      cursor.value =
        cursorAfter?.(from, arrow) ?? (to ? { x: snapped(to.x), y: snapped(to.y) } : FIRST_CURSOR);
      if (from && cursor.value && event.shiftKey && (dragging() || drag.start(from))) drag.move(cursor.value);
    } else if (from && (event.key === "Enter" || event.key === " ") && !dragging()) tool.tap(from);
    else return;
    event.preventDefault();
  };
  const tap = (at: Point) => {
    cursor.value = null;
    tool.tap(at);
  };
  const endKeyedDrag = (at: Point | null) => cursor.value && dragging() && drag.end(at, false);
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears what the board inside lets rise */}
      <div
        class="ed-board"
        onKeyUp={(event) => event.key === "Shift" && endKeyedDrag(cursor.value)}
        onFocusOut={() => endKeyedDrag(null)}
      >
        <PanZoom
          box={steady.current}
          label="The map. Arrow keys move a cursor, Enter uses the tool, and Shift with the arrows drags."
          drag={drag}
          onTap={tap}
          onKeyDown={key}
          follow={cursor.value}
        >
          {children}
          {cursor.value && <circle class="ed-cursor" cx={cursor.value.x} cy={cursor.value.y} r={step / 3} />}
        </PanZoom>
      </div>
      <p class="ed-hint" role="status">
        {tool.hint}
        {cursor.value && <b> {describe(cursor.value)}</b>}
      </p>
    </>
  );
}

/** Marks a place that a problem names. */
export function Warning({ at, size = 1 }: { at: Point; size?: number }) {
  return (
    <g class="ed-warning" transform={`translate(${at.x} ${at.y}) scale(${size})`}>
      <path d="M0-22l23 40h-46z" />
      <text y="13">!</text>
    </g>
  );
}

/** The places that the engine's problems and warnings are about: those in its message, or else those in the line at fault. */
export function troubled(draft: Draft, isPlace: (word: string) => boolean, inMessage: RegExp): string[] {
  const { problems, warnings } = draft.inspection.value;
  const places = [...problems, ...warnings].flatMap(({ line, message }) => {
    const named = (message.match(inMessage) ?? []).filter(isPlace);
    const { words, refused } = draft.script.value.at(line);
    // A refusal may name other places than those at fault, such as the board's corners.
    if (named.length > 0) return named.filter((place) => !refused || words.includes(place));
    return words.filter(isPlace);
  });
  return [...new Set(places)];
}
