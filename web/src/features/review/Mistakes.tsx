// Each side's worst decisions, the player's own first.

import { opponentOf, SIDES } from "../../table/setup";
import type { FindingsProps } from "./Chart";
import { roundLabel } from "./words";

export function Mistakes({ review, scenario, own, selection, onSelect }: FindingsProps) {
  return (
    <div class="review-mistakes">
      {(own ? [own, opponentOf(own)] : SIDES).map((side) => (
        <section key={side} class={`stack review-${side}`}>
          <h2>
            {side === own ? "Your worst decisions" : "Worst decisions"}: {scenario.sides[side]}
          </h2>
          {review.mistakes[side].length === 0 && (
            <p class="soft">None was found to be clearly worse than another.</p>
          )}
          {review.mistakes[side].map((mistake, rank) => (
            <button
              key={mistake.step}
              type="button"
              class="review-mistake"
              aria-pressed={selection.mistake === mistake}
              onClick={() => onSelect({ step: mistake.step, mistake })}
            >
              <span>
                <span class="review-rank">{rank + 1}</span>{" "}
                <strong>{roundLabel(scenario, mistake.round)}:</strong> an order that {mistake.cost}
              </span>
              <span>
                <span class="caption">Played</span> {mistake.played.order}
              </span>
              <span class="soft">{mistake.fault}</span>
              <span>
                <span class="caption">Better</span> {mistake.better.order}
              </span>
              <span class="soft">{mistake.reason}</span>
            </button>
          ))}
        </section>
      ))}
    </div>
  );
}
