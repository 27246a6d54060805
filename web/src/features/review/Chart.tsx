// The chance of winning through a game, with the mistakes marked on it.

import { useRef } from "preact/hooks";
import type { Scenario, Side } from "../../engine/types";
import { SIDES } from "../../table/table";
import { useSize } from "../../ui/useSize";
import type { Selection } from "./Moment";
import type { Point, Review } from "./types";
import { roundLabel, standing } from "./words";

const HEIGHT = 210;
const MARGIN = { left: 42, right: 12, top: 10, bottom: 24 };
const LABEL_SPACING = 30;

export interface FindingsProps {
  review: Review;
  scenario: Scenario;
  own?: Side;
  selection: Selection;
  onSelect(selection: Selection): void;
}

/** Turns are spaced evenly, so a step's place lies between those of the two points about it. */
function placeOf(chances: Point[], step: number): { place: number; red: number } {
  const next = chances.findIndex((point) => point.step > step);
  const [before, after] = [chances[next - 1], chances[next]];
  if (!before || !after) return { place: chances.length - 1, red: chances.at(-1)?.red ?? 0.5 };
  const part = (step - before.step) / (after.step - before.step);
  return { place: next - 1 + part, red: before.red + part * (after.red - before.red) };
}

export function Chart({ review, scenario, own, selection, onSelect }: FindingsProps) {
  const { chances } = review;
  const box = useRef<HTMLElement>(null);
  // The drawing keeps one unit to the pixel, so that its lettering is as large on a phone.
  const { width } = useSize(box, { width: 600, height: HEIGHT });
  const last = chances.length - 1;
  const x = (place: number) =>
    MARGIN.left + (place / Math.max(1, last)) * (width - MARGIN.left - MARGIN.right);
  const y = (red: number) => MARGIN.top + (1 - red) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const line = chances.map((point, place) => `${x(place)},${y(point.red)}`).join(" ");
  const area = `${x(0)},${y(0.5)} ${line} ${x(last)},${y(0.5)}`;
  const starts = chances.flatMap((point, place) =>
    point.round === chances[place - 1]?.round ? [] : [{ place, round: point.round }],
  );
  const every = Math.ceil((starts.length * LABEL_SPACING) / (x(last) - x(0) || 1));
  const now = placeOf(chances, selection.step);
  const shown = chances[Math.floor(now.place)];

  return (
    <figure class="review-chart" ref={box}>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} height={HEIGHT} aria-hidden="true">
        {SIDES.map((side) => (
          <g key={side} class={`review-${side}`}>
            <clipPath id={`review-half-${side}`}>
              <rect width={width} y={y(side === "red" ? 1 : 0.5)} height={y(0.5) - y(1)} />
            </clipPath>
            <polygon class="review-area" points={area} clip-path={`url(#review-half-${side})`} />
          </g>
        ))}
        {[1, 0.75, 0.5, 0.25, 0].map((red) => (
          <g key={red} class={red === 0.5 ? "review-even" : "review-grid"}>
            <line x1={x(0)} x2={width - MARGIN.right} y1={y(red)} y2={y(red)} />
            <text x={x(0) - 6} y={y(red) + 4} text-anchor="end">
              {red === 0.5 ? "even" : `${Math.max(red, 1 - red) * 100}%`}
            </text>
          </g>
        ))}
        {starts
          .filter((_, index) => index % every === 0)
          .map(({ place, round }) => (
            <text key={round} x={x(place)} y={HEIGHT - 6} text-anchor="middle">
              {round}
            </text>
          ))}
        {SIDES.map((side) => (
          <text
            key={side}
            class={`review-name review-${side}`}
            x={x(0) + 6}
            y={side === "red" ? y(1) + 16 : y(0) - 7}
          >
            {scenario.sides[side]}
            {side === own && " (you)"} winning
          </text>
        ))}
        <line class="review-cursor" x1={x(now.place)} x2={x(now.place)} y1={y(1)} y2={y(0)} />
        <polyline class="review-line" points={line} />
        {SIDES.flatMap((side) =>
          review.mistakes[side].map((mistake, rank) => {
            const { place, red } = placeOf(chances, mistake.step);
            return (
              <g
                key={mistake.step}
                class={`review-mark review-${side}`}
                transform={`translate(${x(place)} ${y(red)})`}
              >
                <rect x="-8" y="-8" width="16" height="16" rx={side === "red" ? 2 : 8} />
                <text y="4" text-anchor="middle">
                  {rank + 1}
                </text>
              </g>
            );
          }),
        )}
      </svg>
      <input
        type="range"
        aria-label="The moment to show"
        aria-valuetext={`${roundLabel(scenario, shown?.round ?? 1)}: ${standing(scenario, shown?.red ?? 0.5)}`}
        max={last}
        value={Math.floor(now.place)}
        onInput={(event) => onSelect({ step: chances[event.currentTarget.valueAsNumber]?.step ?? 0 })}
      />
      <figcaption class="soft">
        The chance of winning, {scenario.roundName} by {scenario.roundName}; a draw counts as half. Pick any
        moment to see the position.
      </figcaption>
    </figure>
  );
}
