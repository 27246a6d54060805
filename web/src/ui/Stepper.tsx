// A count, to tap up and down or to type.
import { notify } from "../shell/notices";
import { Button } from "./Button";

interface Props {
  label: string;
  value: number;
  least?: number;
  most?: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, least = 0, most = 999, onChange }: Props) {
  const typed = (field: HTMLInputElement) => {
    const number = field.valueAsNumber;
    const valid = field.checkValidity();
    // The field shows what stands: a change that is taken comes back as a new value.
    field.value = String(value);
    if (!valid) notify(`${label} must be a whole number from ${least} to ${most}.`);
    else if (number !== value) onChange(number);
  };
  return (
    <div class="stepper" data-repeats>
      <span aria-hidden="true">{label}</span>
      <Button
        aria-label={`${label}: one fewer`}
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      >
        −
      </Button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={least}
        max={most}
        required
        value={value}
        onChange={(event) => typed(event.currentTarget)}
      />
      <Button aria-label={`${label}: one more`} disabled={value >= most} onClick={() => onChange(value + 1)}>
        +
      </Button>
    </div>
  );
}
