// The Surprises tab: a section for each device that the game has.
import { signal } from "@preact/signals";
import type { Scenario } from "../../../engine/types";
import { Choices } from "../../../ui/Choices";
import type { Draft } from "../draft";
import { tryChange } from "../Field";
import type { Kit } from "./kit";
import "../cards.css";

/** The title of the section that is open. */
export const section = signal("");

interface Props<S extends Scenario> {
  draft: Draft;
  scenario: S;
  kit: Kit<S>;
  open(page: string): void;
}

export function SurprisesTab<S extends Scenario>({ open, ...props }: Props<S>) {
  const { draft, kit } = props;
  const titles = Object.keys(kit.sections);
  const title = titles.includes(section.value) ? section.value : (titles[0] ?? "");
  const Section = kit.sections[title];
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
