// A count for each kind of troops.
import { Stepper } from "../../../ui/Stepper";
import { KIND_NAME, KINDS } from "../force";
import type { MarnonScenario, Troops } from "../types";

export function TroopSteppers({
  scenario,
  troops,
  onChange,
}: {
  scenario: MarnonScenario;
  troops: Troops;
  onChange(change: Partial<Troops>): void;
}) {
  return (
    <>
      {KINDS.map((kind) => (
        <Stepper
          key={kind}
          label={KIND_NAME[kind]}
          value={troops[kind]}
          most={scenario.rules.most.troops}
          onChange={(count) => onChange({ [kind]: count })}
        />
      ))}
    </>
  );
}
