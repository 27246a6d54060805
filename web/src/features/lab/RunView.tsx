import { download } from "../../shell/files";
import { Button } from "../../ui/Button";
import { Problem } from "./attempt";
import { count, timeLeft } from "./figures";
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

export function RunView({ run }: { run: Run }) {
  const progress = run.progress.value;
  const outcome = run.outcome.value;
  const problem = run.problem.value;
  // Until the search is over, its summary would only say that it was stopped.
  const balanced = progress ? null : run.balanced.value;
  return (
    <div class="stack lab-running">
      <p class="unseen" role="status">
        {progress ? "The lab is playing." : `The lab has finished. ${outcome?.report.summary ?? ""}`}
      </p>
      {progress && <ProgressView progress={progress} onStop={() => run.stop()} />}
      <Problem text={problem} />
      {progress && !outcome && (
        <ul aria-label="The changes so far">
          {run.balanced.value?.labels.map((label, i) => (
            <li key={i}>{label}</li>
          ))}
        </ul>
      )}
      {!outcome && balanced && !problem && <BalanceView balanced={balanced} title="scenario" />}
      {!outcome && !balanced && !progress && !problem && <p>It was stopped before any game was finished.</p>}
      {outcome && (
        <Results outcome={outcome} balanced={balanced} running={progress !== null}>
          <SettlingPlot
            trace={run.trace.value}
            games={progress ? run.games : outcome.report.games}
            band={outcome.report.evenBand}
          />
        </Results>
      )}
      {outcome && !progress && (
        <div class="row lab-controls">
          <Button onClick={() => download("lab.csv", `\uFEFF${run.csv()}`, "text/csv")}>
            Save the games for a spreadsheet
          </Button>
        </div>
      )}
    </div>
  );
}
