// A run's progress, and then its results.
import { download } from "../../shell/files";
import { Button } from "../../ui/Button";
import { Problem } from "./attempt";
import { count, timeLeft } from "./figures";
import { Labels } from "./Labels";
import { SettlingPlot } from "./plots";
import { BalanceView, Results } from "./Results";
import type { Progress, Run } from "./run";

function ProgressView({ progress, onStop }: { progress: Progress; onStop(): void }) {
  const { caption, done, games, secondsLeft } = progress;
  return (
    <div class="lab-progress">
      <label>
        <span>
          {caption}: {count(done)} of {count(games)} games
          {secondsLeft !== null && <span class="soft">, {timeLeft(secondsLeft)}</span>}
        </span>
        <progress value={done} max={games} />
      </label>
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}

function Search({ labels }: { labels: string[] }) {
  return (
    <section class="stack">
      <h2>Looking for the smallest changes that make it even</h2>
      <p>
        The lab tries a piece more or fewer, other stakes and another limit. It keeps the best change, goes on
        until the sides are level, and then plays new games to confirm it. A large scenario can take some
        minutes.
      </p>
      {labels.length > 0 && (
        <div class="lab-variant">
          <span class="caption">The changes so far</span>
          <Labels labels={labels} />
        </div>
      )}
    </section>
  );
}

export function RunView({ run }: { run: Run }) {
  const progress = run.progress.value;
  const outcome = run.outcome.value;
  const problem = run.problem.value;
  // Until the search is over, its summary would only say that it was stopped.
  const balanced = progress ? null : run.balanced.value;
  const saveGames = async () => {
    const csv = await run.csv();
    if (csv) download("lab.csv", `\uFEFF${csv}`, "text/csv");
  };
  return (
    <div class="stack lab-running">
      <p class="unseen" role="status">
        {progress ? "The lab is playing." : `The lab has finished. ${outcome?.report.summary ?? ""}`}
      </p>
      {progress && <ProgressView progress={progress} onStop={() => run.stop()} />}
      <Problem text={problem} />
      {progress && !outcome && run.balanced.value && <Search labels={run.balanced.value.labels} />}
      {!outcome && balanced && !problem && <BalanceView balanced={balanced} />}
      {!outcome && !balanced && !progress && !problem && <p>It was stopped before any game was finished.</p>}
      {outcome && (
        <Results outcome={outcome} balanced={balanced} running={progress !== null}>
          {run.trace.value.length > 0 && (
            <SettlingPlot
              trace={run.trace.value}
              games={progress ? run.games : outcome.report.games}
              band={outcome.report.evenBand}
            />
          )}
        </Results>
      )}
      {outcome && !progress && (
        <div class="row lab-controls">
          <Button onClick={saveGames}>Save the games for a spreadsheet</Button>
        </div>
      )}
    </div>
  );
}
