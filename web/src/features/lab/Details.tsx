// One version's statistics, in panels.
import type { Result, Side } from "../../engine/types";
import { inWords } from "../../ui/format";
import { count, type Figure, mean, points, share } from "./figures";
import { Occurrences } from "./Occurrences";
import { Estimate, LengthPlot, RESULTS, ResultBar } from "./plots";
import type { Findings, Report } from "./types";

interface Props {
  report: Report;
  findings: Findings;
}

type Fact = [label: string, figure: Figure, key?: Result];

export function Facts({ rows }: { rows: Fact[] }) {
  return (
    <dl class="lab-facts">
      {rows.map(([label, figure, key], i) => (
        <div key={i}>
          <dt>
            {key && <i class={`lab-key lab-${key}`} />}
            {label}
          </dt>
          <dd>
            <Estimate of={figure} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Wins({ report, findings }: Props) {
  const label = (result: Result) => (result === "draw" ? "Draws" : `Wins for ${report.sides[result]}`);
  return (
    <section class="lab-panel">
      <h3>Who wins</h3>
      <Facts rows={RESULTS.map((result) => [label(result), share(findings.shares[result]), result])} />
      {findings.endings.map((ending) => (
        <div key={ending.ending} class="lab-ending">
          <span class="soft">
            {count(ending.red + ending.draw + ending.blue)} ended {ending.text}
          </span>
          <ResultBar counts={ending} whole={findings.games} />
        </div>
      ))}
    </section>
  );
}

function Length({ report, findings }: Props) {
  return (
    <section class="lab-panel">
      <h3>How long games last</h3>
      <LengthPlot findings={findings} roundName={report.roundName} />
      <Facts
        rows={[
          [`Length, in ${report.roundName}s`, mean(findings.length)],
          ["Fights in a game", mean(findings.fights)],
        ]}
      />
    </section>
  );
}

function Losses({ report, findings, side }: Props & { side: Side }) {
  const troops = findings.troops.filter(({ losses }) => losses[side].value > 0);
  const rows = [...troops, { name: "in all", losses: findings.losses }];
  return (
    <section class="lab-panel">
      <h3>Losses of {report.sides[side]} in a game</h3>
      <Facts rows={rows.map(({ name, losses }) => [inWords(name), mean(losses[side])])} />
    </section>
  );
}

function MovingFirst({ report, findings }: Props) {
  const { opening, anyRound } = findings.movingFirst;
  const rows: Fact[] = [];
  if (opening) rows.push([`Opening ${report.roundName}`, points(opening)]);
  if (anyRound) rows.push([`Any one ${report.roundName}`, points(anyRound)]);
  const clear = [opening, anyRound].some((worth) => worth && (worth.low > 0 || worth.high < 0));
  return (
    <section class="lab-panel">
      <h3>What moving first adds to a side's wins</h3>
      {opening && !clear && <p class="soft">No clear advantage either way.</p>}
      {opening ? <Facts rows={rows} /> : <p class="soft">No games to compare: the order never differed.</p>}
    </section>
  );
}

function StandingStill({ report }: { report: Report }) {
  return (
    <section class="lab-panel">
      <h3>What a side scores by standing still</h3>
      <Facts rows={report.standingStill.map(({ side, score }) => [report.sides[side], share(score), side])} />
    </section>
  );
}

export function Details({ report, findings }: Props) {
  const whole = { games: findings.games, red: report.sides.red };
  return (
    <>
      <Wins report={report} findings={findings} />
      <Length report={report} findings={findings} />
      <Occurrences title="Which set-ups came up" rows={findings.setups} {...whole} />
      <Occurrences title="Which events happened" rows={findings.events} {...whole} />
      <Losses report={report} findings={findings} side="red" />
      <Losses report={report} findings={findings} side="blue" />
      <MovingFirst report={report} findings={findings} />
      {findings === report && report.standingStill.length > 0 && <StandingStill report={report} />}
    </>
  );
}
