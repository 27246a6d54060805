// What the Surprises tab has for a war: events, which speak of areas and figures.
import { Figure, Word } from "../../../features/editor/sentence";
import { Events } from "../../../features/editor/surprises/Events";
import type { Bringing, Kit } from "../../../features/editor/surprises/kit";
import { areaName, KIND_NAME, KINDS, notation, one } from "../force";
import type { MarnonScenario } from "../types";

type Arriving = Extract<Bringing["arrival"], { area: string }>;

const firstArea = ({ areas }: MarnonScenario) => areas[0]?.id ?? "";

export const kit: Kit<MarnonScenario> = {
  sections: { Events } as Kit<MarnonScenario>["sections"],
  troops: () => [
    { value: "any", label: "Any figure" },
    ...KINDS.map((value) => ({ value, label: KIND_NAME[value] })),
    { value: "leader", label: "Leaders" },
  ],
  somePlace: firstArea,
  words: (areas) => areas,
  shown: (scenario, areas) => areas.map((area) => areaName(scenario, area)).join(", "),
  arrival(scenario, _, arrival = { area: firstArea(scenario), force: one("inf") }) {
    const { area, force } = arrival as Arriving;
    return `${area} ${notation(force)}`;
  },
  Arrival({ scenario, onChange, ...props }) {
    const { area, force } = props.arrival as Arriving;
    return (
      <>
        {KINDS.map((kind) => (
          <span key={kind} class="hr-sentence">
            <Figure
              label={KIND_NAME[kind]}
              value={force[kind]}
              least={0}
              most={99}
              onChange={(count) => onChange({ area, force: { ...force, [kind]: count } })}
            />
            {KIND_NAME[kind].toLowerCase()}
          </span>
        ))}
        in
        <Word
          label="The area"
          options={scenario.areas.map(({ id, name }) => ({ value: id, label: name }))}
          value={area}
          onChange={(next) => onChange({ area: next, force })}
        />
      </>
    );
  },
};
