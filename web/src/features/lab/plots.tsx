// Small plots. Their words are HTML, so they stay readable at any width.
import type { BySide, Result } from "../../engine/types";
import { count, type Figure, share } from "./figures";
import type { Snapshot } from "./run";
import type { ByResult, Findings, Interval } from "./types";
import "./plots.css";

export const RESULTS: Result[] = ["red", "draw", "blue"];

const percent = (x: number, digits = 2) => `${(100 * x).toFixed(digits)}%`;
const span = ({ low, high }: Interval) => ({ left: percent(low), width: percent(high - low) });

export function Estimate({ of }: { of: Figure }) {
  return (
    <span class="lab-estimate">
      <b>{of.value}</b> <span class="soft">({of.range})</span>
    </span>
  );
}

interface ScoreRow {
  label: string;
  score: Interval;
}

/** Each row's score for Red as a dot, with a bar for its interval, over the band that counts as even. */
export function ScorePlot({
  rows,
  band,
  sides,
}: {
  rows: ScoreRow[];
  band: Interval;
  sides: BySide<string>;
}) {
  return (
    <div class="lab-scores">
      {rows.map(({ label, score }, i) => (
        <div key={i} class="lab-score">
          <div>
            {label} <Estimate of={share(score)} />
          </div>
          <div class="lab-track" aria-hidden="true">
            <i class="lab-band" style={span(band)} />
            <i class="lab-interval" style={span(score)} />
            <i class="lab-dot" style={{ left: percent(score.value) }} />
          </div>
        </div>
      ))}
      <div class="lab-axis soft" aria-hidden="true">
        <span>0%: all to {sides.blue}</span>
        <span>
          even: {percent(band.low, 0)} to {percent(band.high, 0)}
        </span>
        <span>100%: all to {sides.red}</span>
      </div>
    </div>
  );
}

/** The estimate of one or two versions against the games played, with its interval closing in. */
export function SettlingPlot({ trace, games, band }: { trace: Snapshot[]; games: number; band: Interval }) {
  const curve = (version: number, key: keyof Interval) =>
    trace.map(
      (snapshot) => `${(100 * snapshot.games) / games},${100 - 100 * (snapshot.scores[version]?.[key] ?? 0)}`,
    );
  const versions = trace[0]?.scores.length === 2 ? [0, 1] : [0];
  return (
    <figure class="lab-settling">
      <div class="lab-scale soft" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="lab-band" y={100 - 100 * band.high} width="100" height={100 * (band.high - band.low)} />
        {versions.map((version) => (
          <g key={version} class={version ? "lab-changed" : "lab-original"}>
            <polygon points={[...curve(version, "high"), ...curve(version, "low").reverse()].join(" ")} />
            <polyline points={curve(version, "value").join(" ")} />
          </g>
        ))}
      </svg>
      <figcaption class="soft">
        How the score settles, from the first game to game {count(games)}
        {versions.length > 1 && ". The dashed line is the variant"}.
      </figcaption>
    </figure>
  );
}

const total = (counts: ByResult) => counts.red + counts.draw + counts.blue;

function Parts({ counts }: { counts: ByResult }) {
  return (
    <>
      {RESULTS.filter((result) => counts[result] > 0).map((result) => (
        <i key={result} class={`lab-${result}`} style={{ flexGrow: counts[result] }} />
      ))}
    </>
  );
}

/** Wins and draws side by side, as a share of `whole` games. */
export function ResultBar({ counts, whole }: { counts: ByResult; whole: number }) {
  return (
    <div class="lab-bar" style={{ width: percent(total(counts) / whole) }} aria-hidden="true">
      <Parts counts={counts} />
    </div>
  );
}

const MOST_COLUMNS = 30;

/** A column for each round, or for each few, in which games ended. */
export function LengthPlot({ findings, roundName }: { findings: Findings; roundName: string }) {
  const width = Math.ceil(findings.limit / MOST_COLUMNS);
  const columns = Array.from({ length: Math.ceil(findings.limit / width) }, () => ({
    red: 0,
    draw: 0,
    blue: 0,
  }));
  for (const length of findings.lengths) {
    const column = columns[Math.floor((Math.max(length.round, 1) - 1) / width)];
    for (const result of RESULTS) if (column) column[result] += length[result];
  }
  const tallest = Math.max(...columns.map(total));
  const rounds = (i: number) => (width > 1 ? `${i * width + 1} to ${(i + 1) * width}` : `${i + 1}`);
  const words = columns.flatMap((column, i) => (total(column) ? `${rounds(i)}: ${total(column)}` : []));
  return (
    <div role="img" aria-label={`Games that ended in each ${roundName}. ${words.join(", ")}`}>
      <div class="lab-columns">
        {columns.map((column, i) => (
          <div
            key={i}
            style={{ height: percent(total(column) / tallest) }}
            title={`${count(total(column))} ended in ${roundName} ${rounds(i)}`}
          >
            <Parts counts={column} />
          </div>
        ))}
      </div>
      <div class="lab-axis soft">
        <span>{roundName} 1</span>
        <span>{findings.limit}</span>
      </div>
    </div>
  );
}
