// The controls that the games' panels are built from.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scenario, Side } from "../../engine/types";
import { SIDES } from "../../table/setup";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { SideMark } from "../../ui/SideMark";

export function Panel({ children }: { children: ComponentChildren }) {
  return (
    <section class="ed-panel stack" aria-label="Tools">
      {children}
    </section>
  );
}

interface GroupProps {
  title: string;
  /** It scrolls into view, as on a phone it may lie below the tools. */
  wanted?: boolean;
  children: ComponentChildren;
}

export function Group({ title, wanted, children }: GroupProps) {
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (wanted) group.current?.scrollIntoView({ block: "nearest" });
  }, [wanted, title]);
  return (
    <div ref={group} class="ed-group stack">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface PaletteProps<Value> {
  label: string;
  tools: { value: Value; label: string; picture: ComponentChildren }[];
  value: Value;
  onChange(value: Value): void;
}

export function Palette<Value extends string>({ label, tools, value, onChange }: PaletteProps<Value>) {
  return (
    <fieldset class="ed-palette" aria-label={label}>
      {tools.map((tool) => (
        <Button key={tool.value} aria-pressed={tool.value === value} onClick={() => onChange(tool.value)}>
          {tool.picture}
          {tool.label}
        </Button>
      ))}
    </fieldset>
  );
}

/** A tool's picture, 100 units square about the origin. */
export function Swatch({ children }: { children: ComponentChildren }) {
  return (
    <svg class="ed-swatch" viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

const SIGNS = {
  rubber: "M-34 12L4-30l32 28L8 30h-22zM-18-6l32 29M-30 30h64",
  letter: "M-24 28L0-30l24 58M-15 8h30M-33 28h18M15 28h18",
  hand: "M0-36v72M-36 0h72M-11-25L0-36l11 11M-11 25L0 36l11-11M-25-11L-36 0l11 11M25-11L36 0 25 11",
};

/** For a tool that draws nothing of its own. */
export function Sign({ name }: { name: keyof typeof SIGNS }) {
  return (
    <Swatch>
      <path class="ed-sign" d={SIGNS[name]} />
    </Swatch>
  );
}

interface SideProps<Value> {
  legend: string;
  scenario: Scenario;
  value: Value;
  onChange(value: Value): void;
}

const sideOptions = ({ sides }: Scenario) =>
  SIDES.map((value) => ({
    value,
    label: (
      <>
        <SideMark side={value} /> {sides[value]}
      </>
    ),
  }));

export function SideChoice({ scenario, ...props }: SideProps<Side>) {
  return <Choices options={sideOptions(scenario)} {...props} />;
}

export function HolderChoice({ legend, scenario, value, onChange }: SideProps<Side | null>) {
  return (
    <Choices<Side | "nobody">
      legend={legend}
      options={[...sideOptions(scenario), { value: "nobody", label: "Nobody" }]}
      value={value ?? "nobody"}
      onChange={(holder) => onChange(holder === "nobody" ? null : holder)}
    />
  );
}

/** The settings of a game's tools, with a way to change some of them. */
export function useToolState<T extends object>(first: T): [T, (change: Partial<T>) => void] {
  const state = useSignal(first);
  const adjust = (change: Partial<T>) => {
    state.value = { ...state.value, ...change };
  };
  return [state.value, adjust];
}
