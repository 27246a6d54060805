// What moved the chances: the dice, the mistakes, and what is left unexplained.
import type { Scenario } from "../../engine/types";
import { SIDES } from "../../table/table";
import { Deeper } from "../../ui/Deeper";
import { Die } from "../../ui/Die";
import { capital } from "../../ui/format";
import type { Review } from "./types";

const FACES = [1, 2, 3, 4, 5, 6];

const CAUSES = {
  dice: "Each roll is set against the average of all that might have fallen.",
  mistakes: "What each side's worst decisions cost, one side's set against the other's.",
  other: "Battles fought out, rulings or a resignation.",
  unexplained: "All the rest: slips too small to list, and what the computer misjudged.",
};

interface Props {
  review: Review;
  scenario: Scenario;
}

export function DiceAndPlay({ review, scenario }: Props) {
  const widest = Math.max(0.5, ...review.causes.map(({ swing }) => Math.abs(swing)));
  return (
    <section class="review-dice stack">
      <h2>Dice against play</h2>
      {review.causes.map(({ name, swing, text }) => (
        <div key={name} class={`review-swing review-${swing > 0 ? "red" : "blue"}`}>
          <strong>{capital(name)}</strong>
          <span class="review-track">
            <span style={{ width: `${(50 * Math.abs(swing)) / widest}%` }} />
          </span>
          <span>{text}</span>
        </div>
      ))}
      <Deeper title="The figures, and every die thrown">
        <p>How far each moved the chance of winning, by the computer's estimate:</p>
        {review.causes.map(({ name, swing }) => (
          <p key={name}>
            <b>
              {capital(name)}: {Math.round(100 * Math.abs(swing))} in 100.
            </b>{" "}
            <span class="soft">{CAUSES[name]}</span>
          </p>
        ))}
        <Tally review={review} scenario={scenario} />
      </Deeper>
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
