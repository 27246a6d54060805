// Radio buttons, drawn as one bar.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import "./controls.css";

interface Props<Value> {
  legend: string;
  options: { value: Value; label: ComponentChildren }[];
  value: Value;
  onChange(value: Value): void;
}

// useId repeats itself from one portal to the next.
let groups = 0;

export function Choices<Value extends string>({ legend, options, value, onChange }: Props<Value>) {
  const name = useMemo(() => `choices-${++groups}`, []);
  return (
    <fieldset class="choices">
      <legend class="caption">{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
