// The pages of counters to cut out.
import { PrintPage } from "./PrintPage";
import type { Counter } from "./printer";

/** In millimetres. Smaller counters cannot be picked up, and twelve of the largest fill a page. */
const [LEAST, MOST] = [15, 59];
const ROOM = { width: 187, height: 240 };
/** Longer lines are cut short. */
const MOST_LETTERS = 28;
/** The letters that fit across a counter, times the size of their type. */
const MEASURE = 150;

function Line({ text, y, size }: { text: string; y: number; size: number }) {
  const letters = [...text];
  const shown = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : text;
  return (
    <text y={y} font-size={Math.min(size, MEASURE / Math.min(letters.length, MOST_LETTERS))}>
      {shown}
    </text>
  );
}

function Face({ counter: { face, name, detail }, side }: { counter: Counter; side: number }) {
  return (
    <svg
      class="print-counter"
      width={`${side}mm`}
      height={`${side}mm`}
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={name}
    >
      <rect class="print-cut" x="-50" y="-50" width="100" height="100" />
      <g transform="translate(0 -11) scale(0.76)">{face}</g>
      <g class="print-lettering">
        <Line text={name} y={detail ? 35 : 41} size={detail ? 10.5 : 13} />
        {detail && <Line text={detail} y={46} size={9} />}
      </g>
    </svg>
  );
}

/** `wanted` is the side that suits the board, in millimetres. */
export function Counters({ counters, wanted, of }: { counters: Counter[]; wanted: number; of: string }) {
  const side = Math.round(Math.min(MOST, Math.max(LEAST, wanted)));
  const across = Math.floor(ROOM.width / side);
  const each = across * Math.floor(ROOM.height / side);
  const pages = Array.from({ length: Math.ceil(counters.length / each) }, (_, page) =>
    counters.slice(page * each, (page + 1) * each),
  );
  return (
    <>
      {pages.map((some, page) => (
        <PrintPage
          key={page}
          title={pages.length > 1 ? `Counters, ${page + 1} of ${pages.length}` : "Counters"}
          of={of}
        >
          <p>Paste the sheet on card, and cut along the lines.</p>
          <div class="print-counters" style={{ gridTemplateColumns: `repeat(${across}, ${side}mm)` }}>
            {some.map((counter, index) => (
              <Face key={index} counter={counter} side={side} />
            ))}
          </div>
        </PrintPage>
      ))}
    </>
  );
}
