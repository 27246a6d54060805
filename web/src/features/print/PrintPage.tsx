// A printed page, and the tick boxes and table headings that go on one.
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** The scenario's title. */
  of: string;
  /** It runs on to more paper if it must. */
  flowing?: boolean;
  children: ComponentChildren;
}

/** One sheet of paper. */
export function PrintPage({ title, of, flowing, children }: Props) {
  return (
    <section class={`print-page ${flowing ? "print-flowing" : ""}`}>
      <div class="print-head">
        <h2>{title}</h2>
        <span>{of}</span>
      </div>
      {children}
    </section>
  );
}

/** Boxes to tick with a pencil. */
export function Boxes({
  number = 1,
  ticked = 0,
  numbered,
}: {
  number?: number;
  ticked?: number;
  numbered?: boolean;
}) {
  return (
    <span class="print-boxes">
      {Array.from({ length: number }, (_, index) => (
        <span key={index}>{index < ticked ? "×" : numbered && index + 1}</span>
      ))}
    </span>
  );
}

export function Headings({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
