// The body of a report: the armies, and a map and a story for each round.
import { h } from "preact";
import type { Scenario } from "../../engine/types";
import { titleOf } from "../../table/local";
import { SIDES } from "../../table/table";
import { SideMark } from "../../ui/SideMark";
import { Headings } from "../print/PrintPage";
import { roundLabel } from "../review/words";
import { MapFigure } from "./MapFigure";
import type { Notebook } from "./notebook";
import { OwnWords } from "./OwnWords";
import { reporterOf } from "./reporter";
import type { Chapter, Story } from "./story";

/** A battle inside a war has its headings a level or two further down. */
interface Depth {
  level: number;
  /** The player's own account, which is of the war's turns and not of a battle's. */
  notebook?: Notebook;
}

const spreadFor = (scenario: Scenario) =>
  reporterOf(scenario.game).isLarge?.(scenario) ? "report-spread report-large" : "report-spread";

export const Paragraphs = ({ texts }: { texts: string[] }) => (
  <>
    {texts.map((text, index) => (
      <p key={index}>{text}</p>
    ))}
  </>
);

export function Opening({ story: { scenario, before } }: { story: Story }) {
  return (
    <div class={spreadFor(scenario)}>
      <MapFigure scenario={scenario} view={before} caption="At the start" />
      <div class="report-prose">
        <Paragraphs texts={scenario.briefing} />
        {SIDES.filter(
          (side) => scenario.orders[side].length > 0 || scenario.tasks?.[side].sentences.length,
        ).map((side) => (
          <div key={side} class="report-orders">
            <p class="caption">
              <SideMark side={side} /> Orders: {scenario.sides[side]}
            </p>
            <Paragraphs texts={scenario.orders[side]} />
            <Paragraphs texts={scenario.tasks?.[side].sentences ?? []} />
          </div>
        ))}
      </div>
    </div>
  );
}

export function Armies({ story, level }: { story: Story } & Depth) {
  const { Army } = reporterOf(story.scenario.game);
  return (
    <div class="report-pair report-armies">
      {SIDES.map((side) => (
        <div key={side}>
          {h(`h${level}`, null, <SideMark side={side} flagged />, " ", story.scenario.sides[side])}
          <Army {...story} side={side} />
        </div>
      ))}
    </div>
  );
}

function Losses({ chapter: { scenario, losses, after } }: { chapter: Chapter }) {
  return (
    <table class="report-losses">
      <Headings names={["Side", "Lost", "Score"]} />
      <tbody>
        {SIDES.map((side) => (
          <tr key={side}>
            <th scope="row">
              <SideMark side={side} /> {scenario.sides[side]}
            </th>
            <td>{losses[side] || "nothing"}</td>
            <td>{after.score[side]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const Notes = ({ notes, scenario }: { notes: Chapter["notes"]; scenario: Scenario }) => (
  <>
    {notes.map(({ side, text }, index) => (
      <blockquote key={index}>
        “{text}” <span class="soft">{scenario.sides[side]}</span>
      </blockquote>
    ))}
  </>
);

function Round({ chapter, level, notebook }: { chapter: Chapter } & Depth) {
  const { scenario, after, round, headline, paragraphs, notes, insets } = chapter;
  const { Marks } = reporterOf(scenario.game);
  const label = roundLabel(scenario, round);
  return (
    <section class="report-round">
      <div class={spreadFor(scenario)}>
        {h(`h${level}`, null, <span class="caption report-label">{label}</span>, " ", headline)}
        <MapFigure scenario={scenario} view={after} caption={label}>
          <Marks {...chapter} />
        </MapFigure>
        <div class="report-prose">
          <Paragraphs texts={paragraphs} />
          <Notes notes={notes} scenario={scenario} />
          <Losses chapter={chapter} />
        </div>
      </div>
      {notebook && <OwnWords notebook={notebook} place={round} label={`${scenario.roundName} ${round}`} />}
      {insets.map((inset, index) => (
        <Battle key={index} {...inset} level={level + 1} />
      ))}
    </section>
  );
}

export function Rounds({ story, level, notebook }: { story: Story } & Depth) {
  if (story.chapters.length === 0) return null;
  return (
    <>
      <p class="report-key soft">{reporterOf(story.scenario.game).key}</p>
      {story.chapters.map((chapter) => (
        <Round key={chapter.round} chapter={chapter} level={level} notebook={notebook} />
      ))}
    </>
  );
}

function Battle({ story, outcome, level }: Chapter["insets"][number] & Depth) {
  return (
    <section class="report-battle">
      {h(`h${level}`, null, titleOf(story.scenario))}
      <Opening story={story} />
      <Armies story={story} level={level + 1} />
      <Rounds story={story} level={level + 1} />
      <p class="report-result">{outcome ?? "This battle was not fought to an end."}</p>
    </section>
  );
}
