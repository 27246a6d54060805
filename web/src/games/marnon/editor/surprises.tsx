// What the Surprises tab has for a war: events, which speak of areas and figures.
import { Figure, Remove, Word } from "../../../features/editor/sentence";
import { Events } from "../../../features/editor/surprises/Events";
import type { Bringing, Kit, SectionProps, Sections } from "../../../features/editor/surprises/kit";
import { including } from "../../../features/editor/surprises/parts";
import { areaName, KIND_NAME, KINDS, notation, one, TERRAIN_NAME } from "../force";
import type { MarnonScenario } from "../types";

type Arriving = Extract<Bringing["arrival"], { area: string }>;

const firstArea = ({ areas }: MarnonScenario) => areas[0]?.id ?? "";

const CHANGES = [
  { value: "land", label: "An area becomes other terrain" },
  { value: "cut", label: "A border is closed" },
  { value: "join", label: "A way opens between two areas" },
];

function MapChanges({ draft, scenario, change, name }: SectionProps<MarnonScenario> & { name: string }) {
  const areas = scenario.areas.map(({ id, name: label }) => ({ value: id, label }));
  const terrains = (["open", "woods", "mountains"] as const).map((value) => ({
    value,
    label: TERRAIN_NAME[value],
  }));
  const neighbours = (id: string) => scenario.areas.find((area) => area.id === id)?.links ?? [];
  const seconds = (kind: string, first: string) =>
    kind === "land"
      ? terrains
      : areas.filter(
          ({ value }) => value !== first && neighbours(first).includes(value) === (kind === "cut"),
        );
  const statement = (kind: string, first: string, second = seconds(kind, first)[0]?.value) =>
    `if ${name} ${kind} ${first} ${second}`;
  const lines = draft.script.value.find(["if", name]);
  return (
    <>
      {lines.map(({ words: [, , kind = "", first = "", second = ""] }, index) => {
        const put = (bodies: string[]) =>
          change((script) => {
            const own = script.find(["if", name])[index];
            script.amend(["if", name], (_, line) => (line === own ? bodies : undefined));
          });
        return (
          <div key={`${index} of ${lines.length}`} class="hr-head hr-then">
            <div class="hr-sentence">
              <Word
                label="The area"
                options={areas}
                value={first}
                onChange={(next) => put([statement(kind, next)])}
              />
              {kind === "land" ? "becomes" : kind === "cut" ? "is cut off from" : "is joined to"}
              <Word
                label={kind === "land" ? "Its terrain" : "The other area"}
                options={including(seconds(kind, first), second)}
                value={second}
                onChange={(next) => put([statement(kind, first, next)])}
              />
            </div>
            <Remove what={`change ${index + 1} to the map`} onClick={() => put([])} />
          </div>
        );
      })}
      <Word
        label="Change the map"
        options={[{ value: "", label: "Change the map…" }, ...CHANGES]}
        value=""
        onChange={(kind) =>
          change((script) =>
            script.add(
              [
                statement(
                  kind,
                  scenario.areas.findLast(({ side }) => side === null)?.id ?? firstArea(scenario),
                ),
              ],
              ["if|then|event", name],
            ),
          )
        }
      />
    </>
  );
}

export const sections: Sections<MarnonScenario> = { Events };

export const kit: Kit<MarnonScenario> = {
  Ground: MapChanges,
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
              most={scenario.rules.most.troops}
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
