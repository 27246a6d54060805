// One of more choices than a bar of buttons would hold.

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
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
