// The answer first, then the detail of whichever version the reader picks.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import { download, fileName } from "../../shell/files";
import { setUpGame } from "../../table/local";
import { Button } from "../../ui/Button";
import { Details, Facts } from "./Details";
import { change, count, points } from "./figures";
import { HeatMap } from "./HeatMap";
import { Labels } from "./Labels";
import { ScorePlot, type ScoreRow } from "./plots";
import type { Outcome } from "./run";
import { versionFiles } from "./study";
import type { Balanced, Findings, Report, Variant } from "./types";
import { Watch } from "./Watch";

/** What can be done with a scenario that the lab has changed. */
function Keep({ file, title }: { file: string; title: string }) {
  return (
    <div class="row lab-controls">
      <Button onClick={() => download(fileName(title), file)}>Save this version</Button>
      <Button onClick={() => setUpGame(file)}>Play it</Button>
    </div>
  );
}

export function BalanceView({ balanced, title }: { balanced: Balanced; title: string }) {
  return (
    <section class="stack">
      <h2>{balanced.summary}</h2>
      {balanced.labels.length > 0 && (
        <div class="lab-variant">
          <Labels labels={balanced.labels} />
          <Keep file={balanced.file} title={`${title} balanced`} />
        </div>
      )}
    </section>
  );
}

function Warnings({ findings, of }: { findings: Findings; of?: string }) {
  return (
    <>
      {findings.warnings.map(({ kind, text }) => (
        <p key={text} class={kind === "note" ? "soft" : "lab-warning"}>
          {kind !== "note" && <strong>{of ? `Dull, ${of}. ` : "Dull. "}</strong>}
          {text}
        </p>
      ))}
    </>
  );
}

function scoreRows({ variants, score, sides }: Report): ScoreRow[] {
  if (variants.length === 0) return [{ label: `${sides.red} scores`, score }];
  const verdicts = {
    "favours red": `better for ${sides.red}`,
    "favours blue": `better for ${sides.blue}`,
    "no clear difference": "no clear difference",
  };
  const row = (variant: Variant): ScoreRow =>
    variants.length > 1
      ? {
          label: `${variant.label}:`,
          score: variant.score,
          note: <em>{verdicts[variant.difference.verdict]}</em>,
        }
      : { label: "With the changes:", score: variant.score };
  return [{ label: `As it stands, ${sides.red} scores`, score }, ...variants.map(row)];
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

/** `kept` says that the variant is already offered above. */
function Versions({ outcome: { plan, report }, kept }: { outcome: Outcome; kept: boolean }) {
  const files = useMemo(() => versionFiles(engine, plan), [plan]);
  const [picked, setPicked] = useState<number | null>(null);
  const version = Math.min(picked ?? (report.variants.length === 1 ? 1 : 0), report.variants.length);
  const variant = report.variants[version - 1];
  const file = files[version] ?? plan.file;
  return (
    <>
      {report.variants.length > 0 && (
        <div class="row lab-version">
          <label>
            <span class="caption">The detail of </span>
            <select value={version} onChange={({ currentTarget }) => setPicked(Number(currentTarget.value))}>
              {["the scenario as it stands", ...report.variants.map(({ label }) => label)].map((label, i) => (
                <option key={i} value={i}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          {variant && !kept && <Keep file={file} title={`${report.title} variant`} />}
        </div>
      )}
      <div class="lab-panels">
        {variant && <Difference report={report} variant={variant} />}
        <Details report={report} findings={variant ?? report} />
        <HeatMap file={file} findings={variant ?? report} sides={report.sides} />
        <Watch
          key={version}
          plan={plan}
          version={version}
          findings={variant ?? report}
          sides={report.sides}
        />
      </div>
    </>
  );
}

interface Props {
  outcome: Outcome;
  balanced: Balanced | null;
  running?: boolean;
  /** Goes under the scores. */
  children?: ComponentChildren;
}

export function Results({ outcome, balanced, running, children }: Props) {
  const { report } = outcome;
  const { sides, agents, variants } = report;
  if (report.games === 0) return <p>No game was finished.</p>;
  return (
    <>
      {balanced && <BalanceView balanced={balanced} title={report.title} />}
      {/* A verdict that comes and goes would tempt the reader to stop on the one he hoped for. */}
      {!balanced && (running ? <h2>So far…</h2> : <Headline report={report} />)}
      <ScorePlot rows={scoreRows(report)} band={report.evenBand} sides={sides} />
      <Warnings findings={report} of={variants.length ? "as it stands" : undefined} />
      {variants.map((variant, i) => (
        <Warnings key={i} findings={variant} of={variants.length > 1 ? variant.label : "with the changes"} />
      ))}
      {children}
      <p class="soft lab-method">
        {count(report.games)} {report.games === 1 ? "game" : "games"}
        {variants.length > 0 && " of each version"}, {sides.red} ({agents.red}) against {sides.blue} (
        {agents.blue}), seed {report.seed}. A score counts a draw as half a win. The range in brackets holds
        the true figure 19 times in 20.
      </p>
      <Versions outcome={outcome} kept={balanced !== null} />
    </>
  );
}
