import { Button } from "./Button";
import "./stepper.css";

interface Props {
  label: string;
  value: number;
  most?: number;
  onChange(value: number): void;
}

/** A count from 0, to tap up and down or to type. */
export function Stepper({ label, value, most = 999, onChange }: Props) {
  const typed = (field: HTMLInputElement) => {
    const number = field.valueAsNumber;
    const valid = field.checkValidity();
    // The field shows what stands: a change that is taken comes back as a new value.
    field.value = String(value);
    if (valid && number !== value) onChange(number);
  };
  return (
    <div class="stepper">
      <span aria-hidden="true">{label}</span>
      <Button aria-label={`${label}: one fewer`} disabled={value <= 0} onClick={() => onChange(value - 1)}>
        −
      </Button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={0}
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
