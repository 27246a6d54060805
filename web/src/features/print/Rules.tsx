import { useLayoutEffect, useRef } from "preact/hooks";
import { meaningOf, type Scenario } from "../../engine/types";
import { Prose } from "../../rulebook/Prose";
import { titleOf } from "../../table/local";
import { capital } from "../../ui/format";
import { type Excerpt, sectionsOf } from "./excerpt";
import { Leaf } from "./Leaf";

/** In points. */
const [LARGEST, SMALLEST, STEP] = [10, 6, 0.1];

/** Each system has its own faces, so the largest type that fits the page is found by trying. */
function shrinkToFit(columns: HTMLElement): void {
  let size = LARGEST;
  for (; size > SMALLEST; size -= STEP) {
    columns.style.fontSize = `${size}pt`;
    if (columns.scrollWidth <= columns.clientWidth + 1) break;
  }
  // Lines may break a little differently on paper.
  columns.style.fontSize = `${size - 2 * STEP}pt`;
}

function Options({ scenario }: { scenario: Scenario }) {
  const changed = scenario.options.filter(({ value, values }) => value !== values[0]);
  return (
    <div class="leaf-options">
      <h3>This scenario's options</h3>
      {changed.length === 0 && <p>None: the rules apply as they stand here.</p>}
      {changed.map((option) => (
        <p key={option.name}>{meaningOf(option)}</p>
      ))}
    </div>
  );
}

function RulesLeaf({ scenario, excerpt, first }: { scenario: Scenario; excerpt: Excerpt; first: boolean }) {
  const columns = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (columns.current) shrinkToFit(columns.current);
  }, [scenario]);
  return (
    <Leaf title={`${capital(excerpt.book)} rules`} of={titleOf(scenario)}>
      <div class="leaf-rules" ref={columns}>
        {first && <Options scenario={scenario} />}
        {sectionsOf(excerpt).map(({ title, blocks }) => (
          <div key={title}>
            <h3>{title}</h3>
            <Prose tokens={blocks} book={excerpt.book} />
          </div>
        ))}
      </div>
    </Leaf>
  );
}

/** The options head the first page. */
export function Rules({ scenario, excerpts }: { scenario: Scenario; excerpts: Excerpt[] }) {
  return (
    <>
      {excerpts.map((excerpt, index) => (
        <RulesLeaf key={excerpt.book} scenario={scenario} excerpt={excerpt} first={index === 0} />
      ))}
    </>
  );
}
