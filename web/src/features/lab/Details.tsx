import type { Result } from "../../engine/types";
import { count, type Figure, mean, points, share } from "./figures";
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
  const label = (result: Result) => (result === "draw" ? "Draws" : `${report.sides[result]} wins`);
  return (
    <section class="lab-panel">
      <h3>Who wins</h3>
      <ResultBar counts={findings} whole={findings.games} />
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

function Losses({ report, findings }: Props) {
  return (
    <section class="lab-panel">
      <h3>Losses in a game</h3>
      <table class="lab-losses">
        <thead>
          <tr>
            <th scope="col">Troop</th>
            <th scope="col">{report.sides.red}</th>
            <th scope="col">{report.sides.blue}</th>
          </tr>
        </thead>
        <tbody>
          {[...findings.troops, { name: "in all", losses: findings.losses }].map(({ name, losses }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {[losses.red, losses.blue].map((lost, i) => (
                <td key={i}>
                  {lost.value > 0 ? <Estimate of={mean(lost)} /> : <span class="soft">none</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Tempo({ report, findings }: Props) {
  const { opening, anyRound } = findings.movingFirst;
  const first: Fact[] = [];
  if (opening) first.push([`In the opening ${report.roundName}`, points(opening)]);
  if (anyRound) first.push([`In any one ${report.roundName}`, points(anyRound)]);
  const still = findings === report ? report.standingStill : [];
  return (
    <section class="lab-panel">
      <h3>What moving first is worth</h3>
      {opening ? <Facts rows={first} /> : <p class="soft">One side has always gone first so far.</p>}
      {still.length > 0 && (
        <>
          <h3>What a side scores by standing still</h3>
          <Facts rows={still.map(({ side, score }) => [report.sides[side], share(score), side])} />
        </>
      )}
    </section>
  );
}

export function Details(props: Props) {
  return (
    <>
      <Wins {...props} />
      <Length {...props} />
      <Losses {...props} />
      <Tempo {...props} />
    </>
  );
}
