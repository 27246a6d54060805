// A count for each kind of troops.
import { Stepper } from "../../../ui/Stepper";
import { KIND_NAME, KINDS } from "../force";
import type { Troops } from "../types";

export function TroopSteppers({
  troops,
  onChange,
}: {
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
          most={99}
          onChange={(count) => onChange({ [kind]: count })}
        />
      ))}
    </>
  );
}
