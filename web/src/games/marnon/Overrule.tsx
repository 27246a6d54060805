// The umpire's hand on the map: tap an area, then change its figures or its holder. Funds too.
import { useState } from "preact/hooks";
import type { Side } from "../../engine/types";
import type { OverruleProps } from "../../shell/games";
import { SIDES } from "../../table/setup";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { PanZoom } from "../../ui/PanZoom";
import { Select } from "../../ui/Select";
import { Stepper } from "../../ui/Stepper";
import { areaName, KIND_NAME, KINDS, leaderName } from "./force";
import { ungrouped } from "./groups";
import { chartOf } from "./map/charts";
import { Trays } from "./map/Trays";
import { WarMap } from "./map/WarMap";
import type { AreaView, MarnonScenario, MarnonView } from "./types";

type Props = OverruleProps<MarnonScenario, MarnonView>;

export function Overrule(props: Props) {
  const { scenario, view, overrule } = props;
  const areas = scenario.areas
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const [id, setId] = useState(areas[0]?.value ?? "");
  const area = view.areas.find((each) => each.id === id);
  const sides = SIDES.map((value) => ({ value, label: scenario.sides[value] }));
  return (
    <>
      <AreaPicker {...props} chosen={id} onChoose={setId} />
      <Select label="Area" options={areas} value={id} onChange={setId} />
      {area && (
        <>
          <Choices
            legend="Held by"
            options={[...sides, { value: "nobody", label: "Nobody" }]}
            value={area.holder ?? "nobody"}
            onChange={(holder) => overrule(`umpire holder ${id} ${holder}`)}
          />
          <Figures key={id} {...props} area={area} />
          <Berths {...props} area={area} />
        </>
      )}
      {SIDES.map((side) => (
        <Stepper
          key={side}
          label={`Funds of ${scenario.sides[side]}`}
          value={view.funds[side]}
          onChange={(funds) => overrule(`umpire funds ${side} ${funds}`)}
        />
      ))}
    </>
  );
}

function AreaPicker({
  scenario,
  view,
  chosen,
  onChoose,
}: Props & { chosen: string; onChoose(id: string): void }) {
  const chart = chartOf(scenario);
  const region = chart.region.get(chosen);
  return (
    <div class="overrule-map">
      <PanZoom
        box={chart.box}
        label="The map. Tap an area, or choose it from the list below."
        follow={region && { x: region.centre[0], y: region.centre[1] }}
      >
        <WarMap scenario={scenario} view={view}>
          <Trays chart={chart} groups={view.areas.map(ungrouped)} />
          <path
            d={region?.path}
            fill="none"
            stroke="var(--focus)"
            stroke-width="4"
            vector-effect="non-scaling-stroke"
          />
          {chart.regions.map(({ id, path }) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the list below does the same by keyboard
            <path
              key={id}
              data-choose={id}
              d={path}
              fill="transparent"
              fill-rule="evenodd"
              cursor="pointer"
              onClick={() => onChoose(id)}
            />
          ))}
        </WarMap>
      </PanZoom>
    </div>
  );
}

function Figures({ scenario, view, overrule, area }: Props & { area: AreaView }) {
  const [newcomer, setNewcomer] = useState<Side | "neutral">(
    area.neutral ? "neutral" : (area.holder ?? "red"),
  );
  const side = area.neutral ? "neutral" : (area.side ?? newcomer);
  const place = (force: string) =>
    overrule(`umpire ${side === "neutral" ? side : `place ${side}`} ${area.id} ${force}`);
  const remove = (force: string) => overrule(`umpire remove ${area.id} ${force}`);
  return (
    <>
      {!area.side && !area.neutral && (
        <Choices<Side | "neutral">
          legend="Place figures of"
          options={[
            ...SIDES.map((value) => ({ value, label: scenario.sides[value] })),
            { value: "neutral", label: "Neutrals" },
          ]}
          value={side}
          onChange={(value) => setNewcomer(value)}
        />
      )}
      {KINDS.map((kind) => (
        <Stepper
          key={kind}
          label={KIND_NAME[kind]}
          value={area[kind]}
          onChange={(count) =>
            (count > area[kind] ? place : remove)(`${Math.abs(count - area[kind])}${kind}`)
          }
        />
      ))}
      {side !== "neutral" && (
        <div class="row">
          {area.leaders.map((leader) => (
            <Button key={leader} onClick={() => remove(leader)}>
              Remove leader {leaderName(scenario, side, leader)}
            </Button>
          ))}
          {view.lostLeaders[side].map((leader) => (
            <Button key={leader} onClick={() => place(leader)}>
              Bring back leader {leaderName(scenario, side, leader)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** What each side may still take over the area's sea crossings this turn. */
function Berths({ scenario, view, overrule, area: { id } }: Props & { area: AreaView }) {
  const ways = view.crossings.filter(({ from, to }) => from === id || to === id);
  return (
    <>
      {ways.flatMap(({ from, to, left }) =>
        SIDES.map((side) => (
          <Stepper
            key={`${from} ${to} ${side}`}
            label={`${scenario.sides[side]} may still ship to ${areaName(scenario, from === id ? to : from)}`}
            value={left[side]}
            most={scenario.rules.most.troops}
            onChange={(count) => overrule(`umpire crossing ${side} ${from} ${to} ${count}`)}
          />
        )),
      )}
    </>
  );
}
