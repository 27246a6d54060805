// The review's screen.

import { useMemo, useRef, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Scenario, Side } from "../../engine/types";
import type { RouteProps } from "../../shell/features";
import { href, navigate } from "../../shell/router";
import { SIDES } from "../../table/table";
import { useScreenArmies } from "../../ui/armies";
import { Page } from "../../ui/Page";
import { Chart } from "./Chart";
import { DiceAndPlay } from "./DiceAndPlay";
import { Mistakes } from "./Mistakes";
import { Moment, type Selection } from "./Moment";
import type { Review } from "./types";
import { useReview } from "./useReview";
import { playersSide } from "./words";
import "./review.css";

export function openReview(file: string): void {
  navigate(href("review"), { data: file });
}

export function ReviewRoute({ data }: RouteProps) {
  if (typeof data === "string") return <ReviewScreen key={data} file={data} />;
  return (
    <Page title="Review">
      <p>
        No game is being reviewed. <a href={href()}>Open a game</a>, and choose "Review the game" from its
        menu.
      </p>
    </Page>
  );
}

function ReviewScreen({ file }: { file: string }) {
  const scenario = useMemo(() => engine.read(file, (game) => game.describe()), [file]);
  useScreenArmies(scenario.armies);
  const { progress, review, problem } = useReview(file);
  return (
    <Page title={scenario.title ? `Review: ${scenario.title}` : "Review"}>
      {review && <Findings file={file} scenario={scenario} review={review} />}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {!review && !problem && (
        <label class="review-waiting">
          The marshal is going over every decision and every roll.
          <progress value={progress} />
        </label>
      )}
    </Page>
  );
}

/** Of the player's own side, if one is theirs. */
function worstMoment(review: Review, own: Side | undefined): Selection {
  const worst = (own ? [own] : SIDES).flatMap((side) => review.mistakes[side].slice(0, 1));
  const [mistake] = worst.sort((a, b) => b.loss - a.loss);
  return mistake ? { step: mistake.step, mistake } : { step: review.chances.at(-1)?.step ?? 0 };
}

function Findings({ file, scenario, review }: { file: string; scenario: Scenario; review: Review }) {
  const own = playersSide(file);
  const [selection, select] = useState(() => worstMoment(review, own));
  const board = useRef<HTMLDivElement>(null);
  const reveal = (chosen: Selection) => {
    select(chosen);
    board.current?.scrollIntoView({ block: "nearest" });
  };
  const outcome =
    review.result && (review.result === "draw" ? "A draw." : `Victory to ${scenario.sides[review.result]}.`);
  return (
    <div class="review">
      <section class="review-chances stack">
        <p class="review-verdict">
          <strong>
            {own && `You played ${scenario.sides[own]}. `}
            {outcome}
          </strong>{" "}
          {review.summary}
        </p>
        <Chart review={review} scenario={scenario} own={own} selection={selection} onSelect={select} />
      </section>
      <div class="review-moment" ref={board}>
        <Moment key={selection.step} file={file} scenario={scenario} review={review} selection={selection} />
      </div>
      <Mistakes review={review} scenario={scenario} own={own} selection={selection} onSelect={reveal} />
      <DiceAndPlay review={review} scenario={scenario} />
    </div>
  );
}
