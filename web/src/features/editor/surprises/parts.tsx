// What the sections of the Surprises tab share.

import type { ComponentChildren } from "preact";
import type { MenuItem, Scenario, Side } from "../../../engine/types";
import { SIDES } from "../../../table/setup";
import { Button } from "../../../ui/Button";
import { Die } from "../../../ui/Die";
import { inWords } from "../../../ui/format";
import { Rename } from "../Rename";
import { Remove, Word } from "../sentence";

/** A section's first line, with the button that adds one more of its kind. */
export function Opening({
  add,
  onAdd,
  children,
}: {
  add: string;
  onAdd(): void;
  children: ComponentChildren;
}) {
  return (
    <div class="hr-head">
      <p class="soft">{children}</p>
      <Button onClick={onAdd}>{add}</Button>
    </div>
  );
}

interface CardProps {
  /** "event" */
  kind: string;
  name: string;
  taken: string[];
  /** With null it is removed. */
  onRename(name: string | null): boolean;
  children: ComponentChildren;
}

export function Card({ kind, name, taken, onRename, children }: CardProps) {
  return (
    <fieldset class="hr-card stack" aria-label={`The ${kind} ${inWords(name)}`}>
      <div class="hr-head">
        <h2>{inWords(name)}</h2>
        <Rename old={name} taken={taken} onRename={onRename} />
        <Remove what={`the ${kind} ${inWords(name)}`} onClick={() => onRename(null)} />
      </div>
      {children}
    </fieldset>
  );
}

export function SideWord({
  scenario,
  side,
  onChange,
}: {
  scenario: Scenario;
  side: Side;
  onChange(side: Side): void;
}) {
  const options = SIDES.map((value) => ({ value, label: scenario.sides[value] }));
  return <Word label="Side" options={options} value={side} onChange={(next) => onChange(next as Side)} />;
}

/** `needs` is the least face, and 1 if there is no roll. */
export function RollWord({ needs, onChange }: { needs: number; onChange(needs: number): void }) {
  const options = [1, 2, 3, 4, 5, 6].map((face) => ({
    value: String(face),
    label: face === 1 ? "with no roll" : `on a ${face}${face < 6 ? " or more" : ""}`,
  }));
  return (
    <Word label="Roll" options={options} value={String(needs)} onChange={(face) => onChange(Number(face))} />
  );
}

/** A menu also offers what the text says, when that is not one of its own. */
export const including = (options: MenuItem[], value: string): MenuItem[] =>
  options.some((option) => option.value === value) ? options : [...options, { value, label: inWords(value) }];

interface FacesProps {
  label: string;
  options: MenuItem[];
  /** For each score in turn. */
  results: string[];
  first?: number;
  onChange(results: string[]): void;
}

export function Faces({ label, options, results, first = 1, onChange }: FacesProps) {
  return (
    <div class="hr-faces hr-wide">
      {results.map((result, at) => (
        <div key={first + at}>
          {first === 1 ? <Die face={first + at} size={28} /> : <b>{first + at}</b>}
          <Word
            label={`${label}: ${first + at}`}
            options={options}
            value={result}
            onChange={(next) => onChange(results.with(at, next))}
          />
        </div>
      ))}
    </div>
  );
}

/** Scores and results as a statement has them: `1-2 scouts 3 column`. */
export function rowsOf(results: string[], first = 1): string {
  const starts = results.flatMap((result, at) => (result === results[at - 1] ? [] : at));
  return starts
    .map((at, row) => {
      const last = (starts[row + 1] ?? results.length) - 1;
      return `${first + at}${last > at ? `-${first + last}` : ""} ${results[at]}`;
    })
    .join(" ");
}

/** The row that each face of a die falls in. */
export const byFace = <Row extends { faces: number[] }>(rows: Row[]) =>
  [1, 2, 3, 4, 5, 6].map((face) => rows.find(({ faces }) => faces.includes(face)));
