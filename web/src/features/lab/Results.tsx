// The answer first, then the detail of whichever version the reader picks.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Scenario } from "../../engine/types";
import { useScreenArmies } from "../../ui/armies";
import { Deeper } from "../../ui/Deeper";
import { optionOf } from "../../ui/Select";
import { rulesIn } from "./compare";
import { Details, Facts } from "./Details";
import { change, count, points } from "./figures";
import { HeatMap } from "./HeatMap";
import { Keep } from "./Keep";
import { Labels, plainLabel } from "./Labels";
import { RESULTS, ResultBar, ScorePlot } from "./plots";
import type { Outcome } from "./run";
import { versionFiles } from "./study";
import type { Balanced, Findings, Interval, Report, Variant } from "./types";
import { Watch } from "./Watch";

export function BalanceView({ balanced }: { balanced: Balanced }) {
  return (
    <section class="stack">
      <h2>{balanced.summary}</h2>
      {balanced.labels.length > 0 && (
        <div class="lab-variant">
          <Labels labels={balanced.labels} />
          <Keep key={balanced.file} file={balanced.file} how={balanced.even ? "evened" : "changed"} />
        </div>
      )}
    </section>
  );
}

function Warnings({ findings }: { findings: Findings }) {
  return (
    <>
      {findings.warnings.map(({ kind, text }) => (
        <p key={text} class={kind === "note" ? "soft" : "lab-warning"}>
          {kind !== "note" && <strong>Dull. </strong>}
          {text}
        </p>
      ))}
    </>
  );
}

/** Each version under the name that the page gives it. */
function versionsOf(report: Report, scenario: Scenario, [original, other]: string[]) {
  const { variants, sides } = report;
  const verdicts = {
    "favours red": `better for ${sides.red}`,
    "favours blue": `better for ${sides.blue}`,
    "no clear difference": "no clear difference",
  };
  const changed = variants.map((variant) => ({
    findings: variant as Findings,
    label: variants.length > 1 ? plainLabel(scenario, variant.label) : (other ?? "With the changes"),
    note: variants.length > 1 ? verdicts[variant.difference.verdict] : "",
  }));
  return [{ findings: report as Findings, label: original ?? "As it stands", note: "" }, ...changed];
}

/** The titles of the two sets of rules that are compared, or none if that is not what the study is about. */
function rulesCompared(files: string[]): string[] {
  const titles = files.length === 2 ? files.map((file) => rulesIn(file).title) : [];
  return titles[0] === titles[1] ? [] : titles;
}

type Version = ReturnType<typeof versionsOf>[number];

function Wins({ version, report, judged }: { version: Version; report: Report; judged: boolean }) {
  const { findings, label, note } = version;
  return (
    <div class="lab-wins">
      {report.variants.length > 0 && (
        <p>
          <b>{label}</b>
          {note && <em>: {note}</em>}
          {judged && report.variants.length === 1 && `. ${findings.summary}`}
        </p>
      )}
      <ResultBar counts={findings} whole={findings.games} />
      <div class="row">
        {RESULTS.filter((result) => result !== "draw" || findings.draw > 0).map((result) => (
          <span key={result}>
            <i class={`lab-key lab-${result}`} />
            {count(findings[result])} {result === "draw" ? "drawn" : `won by ${report.sides[result]}`}
          </span>
        ))}
      </div>
      {report.variants.length > 0 && (
        <p class="soft">
          Pieces lost in a game: {about(findings.losses.red)} for {report.sides.red}, and{" "}
          {about(findings.losses.blue)} for {report.sides.blue}.
        </p>
      )}
      <Warnings findings={findings} />
    </div>
  );
}

/** "about 3", "under 1". */
const about = ({ value }: Interval) =>
  value < 0.5 ? (value ? "under 1" : "none") : `about ${Math.round(value)}`;

function UsualGame({ report, findings }: { report: Report; findings: Findings }) {
  const { length, limit, fights, losses } = findings;
  return (
    <p>
      A game lasts {about(length)} of its {limit} {report.roundName}s. Fights: {about(fights)}. Losses:{" "}
      {about(losses.red)} for {report.sides.red}, and {about(losses.blue)} for {report.sides.blue}.
    </p>
  );
}

function Headline({ report }: { report: Report }) {
  const [variant, ...others] = report.variants;
  if (!variant) return <h2>{report.summary}</h2>;
  if (others.length === 0) return <h2>{variant.difference.summary}</h2>;
  const clear = report.variants.filter(({ difference }) => difference.verdict !== "no clear difference");
  return (
    <h2>
      {clear.length || "None"} of {report.variants.length} values {clear.length > 1 ? "make" : "makes"} a
      clear difference to who wins.
    </h2>
  );
}

function Difference({ report, variant }: { report: Report; variant: Variant }) {
  const { score, draws, length, fights, losses } = variant.difference;
  return (
    <section class="lab-panel lab-wide">
      <h3>What the change does</h3>
      <pre class="lab-changes-made">{variant.changes.join("\n") || "The scenario already says this."}</pre>
      <Facts
        rows={[
          [`Score for ${report.sides.red}`, points(score)],
          ["Draws", points(draws)],
          [`Length, in ${report.roundName}s`, change(length)],
          ["Fights", change(fights)],
          [`Losses of ${report.sides.red}`, change(losses.red)],
          [`Losses of ${report.sides.blue}`, change(losses.blue)],
        ]}
      />
    </section>
  );
}

interface Props {
  outcome: Outcome;
  balanced: Balanced | null;
  running?: boolean;
  /** Goes under the scores. */
  children?: ComponentChildren;
}

export function Results({ outcome: { plan, report }, balanced, running, children }: Props) {
  const { sides, agents, variants } = report;
  const files = useMemo(() => versionFiles(engine, plan), [plan]);
  const scenario = useMemo(() => engine.read(plan.file, (game) => game.describe()), [plan]);
  useScreenArmies(scenario.armies);
  const rules = useMemo(() => rulesCompared(files), [files]);
  const [picked, setPicked] = useState<number | null>(null);
  if (report.games === 0) return <p>No game was finished.</p>;
  const versions = versionsOf(report, scenario, rules);
  const index = Math.min(picked ?? (variants.length === 1 ? 1 : 0), variants.length);
  const [variant, file] = [variants[index - 1], files[index] ?? plan.file];
  const findings = variant ?? report;
  const scores = versions.map(({ label, findings: { score } }) => ({
    label: variants.length > 0 ? `${label}:` : `Score of ${sides.red}:`,
    score,
  }));
  return (
    <>
      {balanced && <BalanceView balanced={balanced} />}
      {/* A verdict that comes and goes would tempt the reader to stop on the one he hoped for. */}
      {!balanced && (running ? <h2>So far…</h2> : <Headline report={report} />)}
      {versions.map((version, i) => (
        <Wins key={i} version={version} report={report} judged={!running} />
      ))}
      {variants.length > 0 && (
        <label class="lab-field lab-version">
          <span class="caption">The detail of</span>
          <select value={index} onChange={({ currentTarget }) => setPicked(Number(currentTarget.value))}>
            {versions.map(({ label }, i) => optionOf(i, label))}
          </select>
        </label>
      )}
      {variant && !balanced && !running && <Keep key={file} file={file} how="changed" />}
      <UsualGame report={report} findings={findings} />
      <Deeper title="The statistics">
        <ScorePlot rows={scores} band={report.evenBand} sides={sides} />
        {children}
        <p class="soft lab-method">
          {count(report.games)} {report.games === 1 ? "game" : "games"}
          {variants.length > 0 && " of each version"}, {sides.red} ({agents.red}) against {sides.blue} (
          {agents.blue}), seed {report.seed}. A score is that of {sides.red}, and counts a draw as half a win.
          The range in brackets holds the true figure 19 times in 20.
        </p>
        <div class="lab-panels">
          {variant && <Difference report={report} variant={variant} />}
          <Details report={report} findings={findings} />
        </div>
      </Deeper>
      <HeatMap file={file} findings={findings} sides={sides} />
      <Watch key={index} plan={plan} version={index} findings={findings} sides={sides} />
    </>
  );
}
