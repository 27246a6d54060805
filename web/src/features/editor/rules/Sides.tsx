// The controls for rules that hold for a whole side.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { BySide, Scenario } from "../../../engine/types";
import { SIDES } from "../../../table/setup";
import { Select } from "../../../ui/Select";
import { Stepper } from "../../../ui/Stepper";
import { Tick } from "../sentence";
import type { DicedNumber } from "./statements";

const COUNTS = {
  all: { label: "Every piece", dice: 0, sides: 6, plus: 0 },
  fixed: { label: "A fixed number", dice: 0, sides: 6, plus: 4 },
  d6: { label: "As many as the dice show", dice: 1, sides: 6, plus: 0 },
  d3: { label: "As many as dice show, each halved", dice: 1, sides: 3, plus: 1 },
};
type Count = keyof typeof COUNTS;

function countOf({ dice, sides, plus }: DicedNumber): Count {
  if (dice > 0) return sides === 3 ? "d3" : "d6";
  return plus > 0 ? "fixed" : "all";
}

interface ActivationsProps {
  label: string;
  value: DicedNumber;
  most: { activations: number; activationDice: number };
  /** Whether the game can do without a limit. */
  optional?: boolean;
  onChange(value: DicedNumber): void;
}

export function Activations({ label, value, most, optional, onChange }: ActivationsProps) {
  const { dice, plus } = value;
  const count = countOf(value);
  const counts = (Object.keys(COUNTS) as Count[]).filter((each) => optional || each !== "all");
  return (
    <>
      <Select<Count>
        label={label}
        options={counts.map((each) => ({ value: each, label: COUNTS[each].label }))}
        value={count}
        onChange={(next) => onChange(COUNTS[next])}
      />
      {dice > 0 && (
        <Stepper
          label="Dice"
          value={dice}
          least={1}
          most={most.activationDice}
          onChange={(next) => onChange({ ...value, dice: next })}
        />
      )}
      {count !== "all" && (
        <Stepper
          label={dice > 0 ? "Plus" : "Activations"}
          value={plus}
          least={dice > 0 ? -most.activations : 1}
          most={most.activations}
          onChange={(next) => onChange({ ...value, plus: next })}
        />
      )}
    </>
  );
}

interface EachSideProps<Rule> {
  scenario: Scenario;
  rules: BySide<Rule>;
  onChange(rules: BySide<Rule>): void;
  children(rule: Rule, onChange: (rule: Rule) => void): ComponentChildren;
}

/** One card for both sides, or one for each if they differ. */
export function EachSide<Rule>({ scenario, rules, onChange, children }: EachSideProps<Rule>) {
  const parted = useSignal(false);
  const apart = parted.value || JSON.stringify(rules.red) !== JSON.stringify(rules.blue);
  const setBoth = (rule: Rule) => onChange({ red: rule, blue: rule });
  const part = (on: boolean) => {
    parted.value = on;
    if (!on) setBoth(rules.red);
  };
  const card = (key: string, title: string, controls: ComponentChildren) => (
    <fieldset key={key} class="hr-card stack" aria-label={title}>
      <h2>{title}</h2>
      {controls}
    </fieldset>
  );
  return (
    <>
      <Tick on={apart} onChange={part}>
        The sides differ
      </Tick>
      {apart
        ? SIDES.map((side) =>
            card(
              side,
              scenario.sides[side],
              children(rules[side], (next) => onChange({ ...rules, [side]: next })),
            ),
          )
        : card("both", "Each side", children(rules.red, setBoth))}
    </>
  );
}
