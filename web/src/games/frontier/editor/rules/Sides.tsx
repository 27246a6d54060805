// The Rules tab's rules for a whole side: its activations, and when it is exhausted.

import { useSignal } from "@preact/signals";
import { Tick } from "../../../../features/editor/sentence";
import { SIDES } from "../../../../table/setup";
import { Select } from "../../../../ui/Select";
import { Stepper } from "../../../../ui/Stepper";
import type { RulesContext } from "./parts";
import { setSides } from "./statements";
import type { Menus, SideRules } from "./types";

const COUNTS = {
  all: { label: "Every piece", dice: 0, sides: 6, plus: 0 },
  fixed: { label: "A fixed number", dice: 0, sides: 6, plus: 4 },
  d6: { label: "As many as the dice show", dice: 1, sides: 6, plus: 0 },
  d3: { label: "As many as dice show, each halved", dice: 1, sides: 3, plus: 1 },
};
type Count = keyof typeof COUNTS;
const A_THIRD = 33;

function countOf({ dice, sides, plus }: SideRules["activations"]): Count {
  if (dice > 0) return sides === 3 ? "d3" : "d6";
  return plus > 0 ? "fixed" : "all";
}

interface Props {
  title: string;
  side: SideRules;
  most: Menus["most"];
  onChange(side: SideRules): void;
}

function OneSide({ title, side, most, onChange }: Props) {
  const { activations, exhaustedAt } = side;
  const { dice, plus } = activations;
  const count = countOf(activations);
  const activate = (part: Partial<typeof activations>) =>
    onChange({ ...side, activations: { ...activations, ...part } });
  const exhaust = (share: number) => onChange({ ...side, exhaustedAt: share });
  return (
    <fieldset class="hr-card stack" aria-label={title}>
      <h2>{title}</h2>
      <Select<Count>
        label="Pieces that may act in a turn"
        options={Object.entries(COUNTS).map(([value, { label }]) => ({ value: value as Count, label }))}
        value={count}
        onChange={(next) => activate(COUNTS[next])}
      />
      {dice > 0 && (
        <Stepper
          label="Dice"
          value={dice}
          least={1}
          most={most.activationDice}
          onChange={(next) => activate({ dice: next })}
        />
      )}
      {count !== "all" && (
        <Stepper
          label={dice > 0 ? "Plus" : "Activations"}
          value={plus}
          least={dice > 0 ? -most.activations : 1}
          most={most.activations}
          onChange={(next) => activate({ plus: next })}
        />
      )}
      <Tick on={exhaustedAt > 0} onChange={(on) => exhaust(on ? A_THIRD : 0)}>
        Losses exhaust it, and it then attacks no more
      </Tick>
      {exhaustedAt > 0 && (
        <Stepper
          label="Per cent of its strength lost"
          value={exhaustedAt}
          least={1}
          most={100}
          onChange={exhaust}
        />
      )}
    </fieldset>
  );
}

export function Sides({ scenario, rules: { sides, menus }, change }: RulesContext) {
  const parted = useSignal(false);
  const apart = parted.value || JSON.stringify(sides.red) !== JSON.stringify(sides.blue);
  const setBoth = (side: SideRules) => change((script) => setSides(script, { red: side, blue: side }));
  const part = (on: boolean) => {
    parted.value = on;
    if (!on) setBoth(sides.red);
  };
  return (
    <>
      <Tick on={apart} onChange={part}>
        The sides differ
      </Tick>
      {apart ? (
        SIDES.map((side) => (
          <OneSide
            key={side}
            title={scenario.sides[side]}
            side={sides[side]}
            most={menus.most}
            onChange={(next) => change((script) => setSides(script, { ...sides, [side]: next }))}
          />
        ))
      ) : (
        <OneSide title="Each side" side={sides.red} most={menus.most} onChange={setBoth} />
      )}
    </>
  );
}
