// The controls from which a statement is put together as a sentence.

import type { ComponentChildren } from "preact";
import type { MenuItem } from "../../engine/types";
import { notify } from "../../shell/notices";
import { IconButton } from "../../ui/Button";
import { inWords } from "../../ui/format";
import { optionOf } from "../../ui/Select";
import "./cards.css";

export const named = (names: readonly string[]): MenuItem[] =>
  names.map((value) => ({ value, label: inWords(value) }));

interface MenuProps {
  label: string;
  options: MenuItem[];
  value: string;
  onChange(value: string): void;
}

/** A menu that stands in a sentence, with no caption. */
export function Word({ label, options, value, onChange }: MenuProps) {
  const choose = (menu: HTMLSelectElement) => {
    const chosen = menu.value;
    // It shows what stands: a change that is taken comes back as a new value.
    menu.value = value;
    onChange(chosen);
  };
  return (
    <select aria-label={label} value={value} onChange={(event) => choose(event.currentTarget)}>
      {options.map((option) => optionOf(option.value, option.label))}
    </select>
  );
}

export function Tick({
  on,
  onChange,
  children,
}: {
  on: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}) {
  const toggle = (box: HTMLInputElement) => {
    box.checked = on;
    onChange(!on);
  };
  return (
    <label class="hr-tick">
      <input type="checkbox" checked={on} onChange={(event) => toggle(event.currentTarget)} /> {children}
    </label>
  );
}

export function Remove({ what, onClick }: { what: string; onClick(): void }) {
  return <IconButton icon="close" label={`Remove ${what}`} title={`Remove ${what}`} onClick={onClick} />;
}

interface FigureProps {
  label: string;
  value: number;
  least?: number;
  most: number;
  onChange(value: number): void;
}

/** A number that stands in a sentence. */
export function Figure({ label, value, least = 1, most, onChange }: FigureProps) {
  const typed = (field: HTMLInputElement) => {
    const [number, valid] = [field.valueAsNumber, field.checkValidity()];
    field.value = String(value);
    if (valid) onChange(number);
    else notify(`${label} must be a whole number from ${least} to ${most}.`);
  };
  return (
    <input
      type="number"
      inputMode="numeric"
      required
      aria-label={label}
      min={least}
      max={most}
      value={value}
      onChange={(event) => typed(event.currentTarget)}
    />
  );
}
