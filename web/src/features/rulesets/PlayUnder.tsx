// The choice of a rule set for a battle that has not begun.
import { engine } from "../../engine/client";
import type { Scenario } from "../../engine/types";
import { explain } from "../../engine/wasm";
import { hasHouseRules } from "../../rulebook/Sheet";
import { notify } from "../../shell/notices";
import { Select } from "../../ui/Select";
import { ruleSets } from "./stored";

/** The rules that the file has. No set has this name. */
export const AS_WRITTEN = "";
export const PUBLISHED = "published";
const PUBLISHED_TITLE = "The published rules";

export const rulesTitle = (scenario: Scenario) =>
  scenario.ruleSet?.title ?? (hasHouseRules(scenario) ? "House rules" : PUBLISHED_TITLE);

/** The file under the set of that name. Null, with a notice, if the set does not fit it. */
export function playedUnder(file: string, name: string): string | null {
  if (name === AS_WRITTEN) return file;
  try {
    // An empty set that names the game leaves the rules of a campaign's battles alone.
    const empty = `game ${engine.inspect(file).scenario?.game}\n`;
    return engine.withRules(file, ruleSets().find((set) => set.name === name)?.text ?? empty);
  } catch (error) {
    notify(`Those rules cannot be used here. ${explain(error)}`, "problem");
    return null;
  }
}

interface Props {
  label?: string;
  /** As its file has it. */
  written: Scenario;
  value: string;
  onChange(name: string): void;
}

export function PlayUnder({ label = "Play under…", written, value, onChange }: Props) {
  const title = rulesTitle(written);
  const options = [
    { value: AS_WRITTEN, label: title },
    ...(title === PUBLISHED_TITLE ? [] : [{ value: PUBLISHED, label: PUBLISHED_TITLE }]),
    ...ruleSets(written.game).map((set) => ({
      value: set.name,
      label: `${set.title}${set.own ? " (yours)" : set.title === title ? " (as shipped)" : ""}`,
    })),
  ];
  return <Select label={label} options={options} value={value} onChange={onChange} />;
}
