// The umpire's hand on the map: figures, holders and funds.
import { useState } from "preact/hooks";
import type { Side } from "../../engine/types";
import type { OverruleProps } from "../../shell/games";
import { SIDES } from "../../table/setup";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Select } from "../../ui/Select";
import { Stepper } from "../../ui/Stepper";
import { KIND_NAME, KINDS } from "./force";
import type { WarScenario } from "./map/survey";
import type { AreaView, MarnonView } from "./types";

type Props = OverruleProps<WarScenario, MarnonView>;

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

function Figures({ scenario, view, overrule, area }: Props & { area: AreaView }) {
  const [newcomer, setNewcomer] = useState<Side>(area.holder ?? "red");
  const side = area.side ?? newcomer;
  const place = (force: string) => overrule(`umpire place ${side} ${area.id} ${force}`);
  const remove = (force: string) => overrule(`umpire remove ${area.id} ${force}`);
  return (
    <>
      {!area.side && (
        <Choices
          legend="Place figures of"
          options={SIDES.map((value) => ({ value, label: scenario.sides[value] }))}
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
      <div class="row">
        {area.leaders.map((leader) => (
          <Button key={leader} onClick={() => remove(leader)}>
            Remove leader {leader}
          </Button>
        ))}
        {view.lostLeaders[side].map((leader) => (
          <Button key={leader} onClick={() => place(leader)}>
            Bring back leader {leader}
          </Button>
        ))}
      </div>
    </>
  );
}
