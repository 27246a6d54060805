import type { Scenario } from "../../engine/types";
import { SIDES } from "../../table/table";
import { Die } from "../../ui/Die";
import type { Review } from "./types";
import { shareOfWin } from "./words";

const FACES = [1, 2, 3, 4, 5, 6];
const NOTHING = 0.005;

interface Props {
  review: Review;
  scenario: Scenario;
}

export function DiceAndPlay({ review, scenario }: Props) {
  const swings: [string, number][] = [
    ["Dice", review.dice],
    ["Play", review.play],
  ];
  if (Math.abs(review.other) >= NOTHING) swings.push(["Other", review.other]);
  const widest = Math.max(0.5, ...swings.map(([, swing]) => Math.abs(swing)));
  return (
    <section class="review-dice stack">
      <h2>Dice against play</h2>
      {swings.map(([label, swing]) => {
        const side = swing > 0 ? "red" : "blue";
        return (
          <div key={label} class={`review-swing review-${side}`}>
            <strong>{label}</strong>
            <span class="review-track">
              <span style={{ width: `${(50 * Math.abs(swing)) / widest}%` }} />
            </span>
            <span>
              {Math.abs(swing) < NOTHING ? "even" : `${shareOfWin(swing)} to ${scenario.sides[side]}`}
            </span>
          </div>
        );
      })}
      <p class="soft">
        Each roll is set against the average of all that might have fallen, and what is left is put down to
        play. Both are estimates.
        {swings.length > 2 && " The rest came from battles fought out, rulings or a resignation."}
      </p>
      <Tally review={review} scenario={scenario} />
    </section>
  );
}

function Tally({ review, scenario }: Props) {
  return (
    <table class="review-tally">
      <thead>
        <tr>
          <th scope="col">Dice thrown</th>
          {FACES.map((face) => (
            <th key={face} scope="col">
              <Die face={face} size={22} />
              <span class="unseen">{face}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side}>
            <th scope="row">{scenario.sides[side]}</th>
            {FACES.map((face) => (
              <td key={face}>{review.thrown[side][face - 1]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
