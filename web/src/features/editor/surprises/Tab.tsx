// The Surprises tab: a section for each device that the game has.
import { signal } from "@preact/signals";
import type { Scenario } from "../../../engine/types";
import { Choices } from "../../../ui/Choices";
import type { Draft } from "../draft";
import { tryChange } from "../Field";
import type { Kit, Sections } from "./kit";
import "../cards.css";

/** The title of the section that is open. */
export const section = signal("");

interface Props<S extends Scenario> {
  draft: Draft;
  scenario: S;
  kit: Kit<S>;
  sections: Sections<S>;
  open(page: string): void;
}

export function SurprisesTab<S extends Scenario>({ open, sections, ...props }: Props<S>) {
  const { draft } = props;
  const titles = Object.keys(sections);
  const title = titles.includes(section.value) ? section.value : (titles[0] ?? "");
  const Section = sections[title];
  const show = (next: string) => {
    section.value = next;
  };
  const draw = (layer: string, page: string) => {
    open(page);
    draft.layer.value = layer;
  };
  return (
    <div class="ed-surprises stack">
      {titles.length > 1 && (
        <Choices
          legend="Device"
          options={titles.map((value) => ({ value, label: value }))}
          value={title}
          onChange={show}
        />
      )}
      {Section && <Section {...props} change={(change) => tryChange(draft, change)} draw={draw} />}
    </div>
  );
}
