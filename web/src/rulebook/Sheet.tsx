// Draws the rules in force as the engine has written them, for the screen and for paper.
import { h } from "preact";
import type { Scenario } from "../engine/types";
import { capital } from "../ui/format";
import type { Block, SheetSection } from "./types";
import "./sheet.css";

export const sheetOf = (scenario: Scenario) => (scenario as Scenario & { sheet?: SheetSection[] }).sheet;

const blocksOf = (sections: SheetSection[]) => sections.flatMap(({ blocks }) => blocks);

export const anyHouse = (sections: SheetSection[]) =>
  blocksOf(sections).some(({ source }) => source === "house");

/** Whether all of the rulebook holds. */
export const byTheBook = (sections: SheetSection[]) =>
  blocksOf(sections).every(({ source }) => source === "published");

export const hasHouseRules = (scenario: Scenario) => anyHouse(sheetOf(scenario) ?? []);

function Part({ block }: { block: Block }) {
  const mark = block.source === "published" ? undefined : "house";
  if ("text" in block) return <p class={mark}>{block.text}</p>;
  const [headings = [], ...rows] = block.rows;
  const cells = (row: string[], tag: "th" | "td") =>
    row.map((cell, at) => h(tag, null, at ? cell : capital(cell)));
  return (
    <table class={mark}>
      <thead>
        <tr>{cells(headings, "th")}</tr>
      </thead>
      <tbody>{rows.map((row) => h("tr", null, cells(row, "td")))}</tbody>
    </table>
  );
}

export function Sections({ sections, heading }: { sections: SheetSection[]; heading: "h2" | "h3" }) {
  return (
    <>
      {!byTheBook(sections) && (
        <p class="house">A line in the margin marks what differs from the rulebook.</p>
      )}
      {sections.map(({ title, blocks }) => (
        <section key={title}>
          {h(heading, null, title)}
          {blocks.map((block, at) => (
            <Part key={at} block={block} />
          ))}
        </section>
      ))}
    </>
  );
}

export function Sheet({ sections }: { sections: SheetSection[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a dialog that holds it
    <div class="rules-sheet" tabIndex={0}>
      <Sections sections={sections} heading="h2" />
    </div>
  );
}
