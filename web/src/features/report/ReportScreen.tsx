// The report's screen, with its tools.

import { useMemo, useRef } from "preact/hooks";
import { engine } from "../../engine/client";
import { download, fileName } from "../../shell/files";
import { titleOf, watchGame } from "../../table/local";
import { useScreenArmies } from "../../ui/armies";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { type Reviewing, useReview } from "../review/useReview";
import { Armies, Opening, Paragraphs, Rounds } from "./Chapters";
import { spelt } from "./phrases";
import { plainHtml } from "./plain";
import { type Story, storyOf } from "./story";
import { Verdict } from "./Verdict";
import "./report.css";

function resultOf({ scenario, after, chapters }: Story): string {
  if (after.result) return after.prompt;
  if (chapters.length === 0) return "The game has not begun.";
  return `The game is unfinished, in ${scenario.roundName} ${after.round} of ${after.limit}.`;
}

function Tools({ file, title, reviewing }: { file: string; title: string; reviewing: Reviewing }) {
  const bar = useRef<HTMLDivElement>(null);
  const waiting = !reviewing.review && !reviewing.problem;
  const save = () => {
    const sheet = bar.current?.closest("main");
    if (sheet) download(fileName(title, "html"), plainHtml(sheet, title), "text/html");
  };
  return (
    <div class="row report-tool" ref={bar}>
      <Button kind="primary" disabled={waiting} onClick={save}>
        Save as plain HTML
      </Button>
      <Button disabled={waiting} onClick={() => print()}>
        Print
      </Button>
      <Button onClick={() => watchGame(file)}>Replay the game</Button>
      {waiting && (
        <label class="soft">
          Finding the turning points <progress value={reviewing.progress} />
        </label>
      )}
      {reviewing.problem && (
        <span class="problem" role="alert">
          The turning points and the luck are left out. {reviewing.problem}
        </span>
      )}
    </div>
  );
}

export function ReportScreen({ file }: { file: string }) {
  const story = useMemo(() => storyOf(engine, file), [file]);
  const reviewing = useReview(file);
  const { scenario, chapters } = story;
  useScreenArmies(scenario.armies);
  const review = chapters.length > 0 ? reviewing.review : undefined;
  // The maps are not drawn again at each word from the review.
  const body = useMemo(
    () => (
      <>
        <Opening story={story} />
        <h2>The orders of battle</h2>
        <Armies story={story} level={3} />
        <Rounds story={story} level={2} />
      </>
    ),
    [story],
  );
  return (
    <Page title={titleOf(scenario)}>
      <article class="report">
        <p class="report-standfirst">
          {scenario.sides.red} against {scenario.sides.blue}
          {chapters.length > 0 && `, in ${spelt(chapters.length, scenario.roundName)}`}
        </p>
        <Tools file={file} title={titleOf(scenario)} reviewing={reviewing} />
        {body}
        <h2>The result</h2>
        <p class="report-result">
          {resultOf(story)} {review?.summary}
        </p>
        {review && <Verdict story={story} review={review} />}
        <footer class="soft">
          <Paragraphs texts={[...scenario.credit, "Told by Sandtable, from the record of the game."]} />
        </footer>
      </article>
    </Page>
  );
}
