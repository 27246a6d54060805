// The printed rules, each set fitted to a page.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { meaningOf, type Scenario } from "../../engine/types";
import { Prose } from "../../rulebook/Prose";
import { Sections, sheetOf } from "../../rulebook/Sheet";
import { titleOf } from "../../table/local";
import { capital } from "../../ui/format";
import { sectionsOf } from "./excerpt";
import { PrintPage } from "./PrintPage";
import type { Book } from "./printer";

/** In points. */
const [LARGEST, SMALLEST, STEP] = [10, 6, 0.1];

/** Each system has its own faces, so the largest type that fits the page is found by trying. */
function shrinkToFit(columns: HTMLElement): void {
  let size = LARGEST;
  columns.classList.remove("print-runs-on");
  for (; size > SMALLEST; size -= STEP) {
    columns.style.fontSize = `${size}pt`;
    if (columns.scrollWidth <= columns.clientWidth + 1) break;
  }
  if (size <= SMALLEST) columns.classList.add("print-runs-on");
  // Lines may break a little differently on paper.
  columns.style.fontSize = `${size - 2 * STEP}pt`;
}

function Options({ scenario }: { scenario: Scenario }) {
  const changed = scenario.options.filter(({ value, values }) => value !== values[0]);
  return (
    <div class="print-options">
      <h3>This scenario's options</h3>
      {changed.length === 0 && <p>None: the rules apply as they stand here.</p>}
      {changed.map((option) => (
        <p key={option.name}>{meaningOf(option)}</p>
      ))}
    </div>
  );
}

function RulesPage({
  title,
  scenario,
  children,
}: {
  title: string;
  scenario: Scenario;
  children: ComponentChildren;
}) {
  const columns = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (columns.current) shrinkToFit(columns.current);
  }, [scenario]);
  return (
    <PrintPage title={title} of={titleOf(scenario)}>
      <div class="print-rules" ref={columns}>
        {children}
      </div>
    </PrintPage>
  );
}

/** The engine's own sheet has the options in it. Otherwise they head the first page. */
export function Rules({ scenario, books }: { scenario: Scenario; books: Book[] }) {
  const sheet = sheetOf(scenario);
  return (
    <>
      {sheet && (
        <RulesPage title="The rules of this game" scenario={scenario}>
          <Sections sections={sheet} heading="h3" />
          {scenario.ruleSet?.credit.map((credit) => (
            <p key={credit}>{credit}</p>
          ))}
        </RulesPage>
      )}
      {books.map((book, index) =>
        typeof book !== "string" ? (
          <RulesPage key={book.title} title={book.title} scenario={scenario}>
            <Sections sections={book.sheet} heading="h3" />
          </RulesPage>
        ) : (
          <RulesPage key={book} title={`${capital(book)} rules`} scenario={scenario}>
            {index === 0 && <Options scenario={scenario} />}
            {sectionsOf(book).map(({ title, blocks }) => (
              <div key={title}>
                <h3>{title}</h3>
                <Prose tokens={blocks} book={book} />
              </div>
            ))}
          </RulesPage>
        ),
      )}
    </>
  );
}
