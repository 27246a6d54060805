// The turning points and the luck, as the review found them.
import { SIDES } from "../../table/table";
import { Chart } from "../review/Chart";
import { DiceAndPlay } from "../review/DiceAndPlay";
import type { Review } from "../review/types";
import { inTen, roundLabel } from "../review/words";
import type { Story } from "./story";
import { swingsOf } from "./swings";

function TurningPoints({ story: { scenario, chapters }, review }: { story: Story; review: Review }) {
  const swings = swingsOf(review.chances);
  const headline = (round: number) => chapters.find((chapter) => chapter.round === round)?.headline;
  const worst = SIDES.flatMap((side) => review.mistakes[side].slice(0, 1).map((each) => ({ side, ...each })));
  return (
    <div class="report-prose">
      {swings.length === 0 && <p>No one {scenario.roundName} moved the chances far.</p>}
      {swings.map(({ round, side, from, to }) => (
        <p key={round}>
          <b>
            {roundLabel(scenario, round)}: {headline(round)}.
          </b>{" "}
          The chances of {scenario.sides[side]} rose from {inTen(from)} to {inTen(to)}.
        </p>
      ))}
      {worst.map((mistake) => (
        <p key={mistake.side}>
          <b>What {scenario.sides[mistake.side]} might regret.</b> An order in {scenario.roundName}{" "}
          {mistake.round} {mistake.cost}: <q>{mistake.played.order}</q>. {mistake.fault} The computer prefers{" "}
          <q>{mistake.better.order}</q>.
        </p>
      ))}
    </div>
  );
}

export function Verdict({ story, review }: { story: Story; review: Review }) {
  const { scenario } = story;
  return (
    <div class="report-pair report-verdict">
      <section>
        <h2>The turning points</h2>
        <Chart
          review={{ ...review, mistakes: { red: [], blue: [] } }}
          scenario={scenario}
          selection={{ step: 0 }}
          onSelect={() => {}}
        />
        <p class="soft">
          The computer's estimate of the chance of winning, {scenario.roundName} by {scenario.roundName}.
        </p>
        <TurningPoints story={story} review={review} />
      </section>
      <DiceAndPlay review={review} scenario={scenario} />
    </div>
  );
}
