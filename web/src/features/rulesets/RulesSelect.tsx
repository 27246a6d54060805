// A menu of the rule sets, for the screens that try one without changing the scenario.
import { useMemo } from "preact/hooks";
import { Select } from "../../ui/Select";
import { ruleSets } from "./stored";

export interface Rules {
  title: string;
  /** The rule set's file, which is empty for the published rules. */
  text: string;
}

export const PUBLISHED: Rules = { title: "The published rules", text: "" };

interface Props {
  label: string;
  /** Only the sets that fit this game are offered. */
  game?: string;
  /** What it means to choose none. */
  none: string;
  /** Whether the published rules are a choice of their own. */
  published?: boolean;
  value: Rules | null;
  onChange(value: Rules | null): void;
}

export function RulesSelect({ label, game, none, published, value, onChange }: Props) {
  const kept = useMemo(() => ruleSets(game).map(({ title, text }) => ({ title, text })), [game]);
  const sets = published ? [PUBLISHED, ...kept] : [...kept];
  const isChosen = ({ text }: Rules) => text === value?.text;
  if (value && !sets.some(isChosen)) sets.push(value);
  return (
    <Select
      label={label}
      options={[
        { value: "-1", label: none },
        ...sets.map(({ title }, i) => ({ value: `${i}`, label: title })),
      ]}
      value={String(sets.findIndex(isChosen))}
      onChange={(index) => onChange(sets[Number(index)] ?? null)}
    />
  );
}
