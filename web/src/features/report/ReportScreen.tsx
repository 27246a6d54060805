// The report's screen, with its tools.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { engine } from "../../engine/client";
import { download, fileName } from "../../shell/files";
import { titleOf, watchGame } from "../../table/local";
import { useScreenArmies } from "../../ui/armies";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { type Reviewing, useReview } from "../review/useReview";
import { roundLabel } from "../review/words";
import { Armies, Opening, Paragraphs, Rounds } from "./Chapters";
import { Notebook } from "./notebook";
import { OwnWords } from "./OwnWords";
import { spelt } from "./phrases";
import { plainHtml } from "./plain";
import { reporterOf } from "./reporter";
import { type Story, storyOf } from "./story";
import { Verdict } from "./Verdict";
import "./report.css";

function resultOf({ scenario, after, chapters }: Story): string {
  if (after.result) return after.prompt;
  if (chapters.length === 0) return "The game has not begun.";
  return `The game is unfinished, in ${scenario.roundName} ${after.round} of ${after.limit}.`;
}

function Tools({ notebook, title, reviewing }: { notebook: Notebook; title: string; reviewing: Reviewing }) {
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
      <Button onClick={() => watchGame(notebook.file)}>Replay the game</Button>
      {notebook.comments.value.length > 0 && (
        <Button onClick={() => download(fileName(title), notebook.file)}>
          Save the game with your account
        </Button>
      )}
      {notebook.failure.value && (
        <span class="problem" role="alert">
          {notebook.failure.value} Save the game to a file, or your account will be lost when this tab closes.
        </span>
      )}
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

function useNotebook(file: string): Notebook {
  const notebook = useMemo(() => new Notebook(file), [file]);
  useEffect(() => {
    addEventListener("pagehide", notebook.leave);
    return () => {
      removeEventListener("pagehide", notebook.leave);
      notebook.flush();
    };
  }, [notebook]);
  return notebook;
}

/** What was written of rounds that the game has not reached, as when it was taken back, is not to be lost. */
function LaterRounds({ notebook, story: { scenario, chapters } }: { notebook: Notebook; story: Story }) {
  const rounds = notebook.comments.value.flatMap(({ place }) => (typeof place === "number" ? place : []));
  return [...new Set(rounds)]
    .filter((round) => !chapters.some((chapter) => chapter.round === round))
    .map((round) => (
      <section key={round} class="report-round">
        <h2>{roundLabel(scenario, round)}</h2>
        <OwnWords notebook={notebook} place={round} label={`${scenario.roundName} ${round}`} />
      </section>
    ));
}

export function ReportScreen({ file }: { file: string }) {
  const story = useMemo(() => storyOf(engine, file), [file]);
  const reviewing = useReview(file);
  const notebook = useNotebook(file);
  const { scenario, chapters } = story;
  useScreenArmies(scenario.armies);
  const { Appendix } = reporterOf(scenario.game);
  const review = chapters.length > 0 ? reviewing.review : undefined;
  // The maps are not drawn again at each word from the review.
  const body = useMemo(
    () => (
      <>
        <Opening story={story} />
        <OwnWords notebook={notebook} place="start" label="the start" />
        <h2>The orders of battle</h2>
        <Armies story={story} level={3} />
        <Rounds story={story} level={2} notebook={notebook} />
        <LaterRounds story={story} notebook={notebook} />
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
        <Tools notebook={notebook} title={titleOf(scenario)} reviewing={reviewing} />
        {body}
        <h2>The result</h2>
        <p class="report-result">
          {resultOf(story)} {review?.summary}
        </p>
        <OwnWords notebook={notebook} place="end" label="the result" />
        {review && <Verdict story={story} review={review} />}
        {Appendix && <Appendix engine={engine} file={file} scenario={scenario} />}
        <footer class="soft">
          <Paragraphs texts={[...scenario.credit, "Told by Sandtable, from the record of the game."]} />
        </footer>
      </article>
    </Page>
  );
}
