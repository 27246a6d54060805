// One of more choices than a bar of buttons would hold.

export const optionOf = (value: string | number, label: string) => (
  <option key={value} value={value}>
    {label}
  </option>
);

interface Props<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  return (
    <label class="field">
      <span class="caption">{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map((option) => optionOf(option.value, option.label))}
      </select>
    </label>
  );
}
