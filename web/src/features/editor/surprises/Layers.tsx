// The choice of what the tools draw: what is in every game, or only what follows an `if`.
import { useLayoutEffect } from "preact/hooks";
import type { Scenario } from "../../../engine/types";
import { Select } from "../../../ui/Select";
import type { Draft } from "../draft";

interface Props {
  draft: Draft;
  scenario: Scenario;
  /** Which layers the open tab can draw. */
  choices: boolean;
  events: boolean;
}

export function Layers({ draft, scenario, choices, events }: Props) {
  const options = [
    ...(choices ? scenario.choices : []).flatMap(({ title, results }) =>
      results.map((result) => ({ value: result.name, label: `Only if the ${title} is: ${result.title}` })),
    ),
    ...((events && scenario.events) || []).map(({ name, title }) => ({
      value: name,
      label: `After the event: ${title}`,
    })),
  ];
  const layer = draft.layer.value;
  const gone = layer !== "" && !options.some(({ value }) => value === layer);
  const choose = (next: string) => {
    draft.layer.value = next;
  };
  useLayoutEffect(() => void (gone && choose("")), [gone]);
  if (options.length === 0) return null;
  return (
    <div class={layer ? "ed-layer ed-layer-on" : "ed-layer"}>
      <Select
        label="What you set here holds"
        options={[{ value: "", label: "In every game, from the start" }, ...options]}
        value={layer}
        onChange={choose}
      />
    </div>
  );
}
