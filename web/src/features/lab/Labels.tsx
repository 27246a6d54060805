// Changes to a scenario, in words.
import type { Scenario } from "../../engine/types";

/** Changes to a scenario, in words. */
export function Labels({ labels }: { labels: string[] }) {
  return (
    <ul aria-label="The changes">
      {labels.map((label, i) => (
        <li key={i}>{label}</li>
      ))}
    </ul>
  );
}

/** A variant's label, with each rule option that it sets told in a sentence. */
export function plainLabel({ options }: Scenario, label: string): string {
  const meanings = new Map(
    options.flatMap(({ name, values, meanings }) =>
      values.map((value, i) => [`option ${name} ${value}`, meanings[i]]),
    ),
  );
  return label
    .split("; ")
    .map((part) => meanings.get(part)?.replace(/\.$/, "") ?? part)
    .join("; ");
}
