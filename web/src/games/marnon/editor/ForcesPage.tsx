import type { Side } from "../../../engine/types";
import type { Change } from "../../../features/editor/draft";
import type { Tool } from "../../../features/editor/Easel";
import { Group, HolderChoice, SideChoice, TextField } from "../../../features/editor/parts";
import type { Script } from "../../../features/editor/script";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/Select";
import { Stepper } from "../../../ui/Stepper";
import { isEmpty, KIND_NAME, KINDS, NO_FORCE, notation } from "../force";
import type { WarScenario } from "../map/survey";
import type { Force, MapArea, Troops } from "../types";
import { setArea, setForce } from "./areas";
import { areaOf, type Bench, type ToolPage } from "./kit";

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
const AIMS = ["capital|objective|pool|income|funds"];

/** The figures in an area change sides with it, and go if it is nobody's. */
function hand(script: Script, area: MapArea, holder: Side | null): void {
  setArea(script, area.id, area.terrain, holder);
  if (area.side && area.side !== holder)
    setForce(script, area.id, holder ?? area.side, holder ? area.force : NO_FORCE);
}

function chooser(hint: string): (bench: Bench) => Tool {
  return ({ plan, adjust, scenario, kit }) => ({
    hint,
    tap(at) {
      const chosen = plan.areaAt(at);
      adjust({ chosen, side: areaOf(scenario, chosen)?.holder ?? kit.side });
    },
  });
}

function forcesTool(bench: Bench): Tool {
  const { plan, scenario, kit } = bench;
  const claim =
    (spots: { x: number; y: number }[]): Change =>
    (script) => {
      for (const id of new Set(spots.map((at) => plan.areaAt(at)))) {
        const area = areaOf(scenario, id);
        if (area && !area.side) hand(script, area, kit.side);
      }
    };
  return {
    ...chooser(
      `Tap an area to put figures in it. Drag over empty areas to give them to ${scenario.sides[kit.side]}.`,
    )(bench),
    grab: (from) => (plan.areaAt(from) ? claim : null),
  };
}

function TroopSteppers({ troops, onChange }: { troops: Troops; onChange(change: Partial<Troops>): void }) {
  return (
    <>
      {KINDS.map((kind) => (
        <Stepper
          key={kind}
          label={KIND_NAME[kind]}
          value={troops[kind]}
          most={99}
          onChange={(count) => onChange({ [kind]: count })}
        />
      ))}
    </>
  );
}

function Garrison({ area, draft, scenario, kit, adjust }: Bench & { area: MapArea }) {
  const side = area.holder ?? kit.side;
  const { force } = area;
  const change = (part: Partial<Force>) =>
    draft.edit((script) => setForce(script, area.id, side, { ...force, ...part }));
  const numeral = NUMERALS.find((name) => !scenario.leaders[side].includes(name)) ?? "X";
  const give = (holder: Side | null) => {
    draft.edit((script) => hand(script, area, holder));
    adjust({ side: holder ?? kit.side });
  };
  return (
    <Group title={area.name} wanted>
      <HolderChoice legend="Held by" scenario={scenario} value={area.holder} onChange={give} />
      <TroopSteppers troops={force} onChange={change} />
      <div class="ed-named">
        <TextField
          key={area.id}
          label="Leaders"
          value={force.leaders.join(" ")}
          onDone={(text) => change({ leaders: text.split(/[\s,#]+/).filter(Boolean) })}
        />
        <Button onClick={() => change({ leaders: [...force.leaders, numeral] })}>Add a leader</Button>
      </div>
    </Group>
  );
}

function Forces(bench: Bench) {
  const { scenario, kit, adjust } = bench;
  const area = areaOf(scenario, kit.chosen);
  return (
    <>
      <SideChoice
        legend="Setting up"
        scenario={scenario}
        value={kit.side}
        onChange={(side) => adjust({ side, chosen: null })}
      />
      {area ? (
        <Garrison {...bench} area={area} />
      ) : (
        <p class="soft">Tap an area on the map. Each side needs a town to start from.</p>
      )}
    </>
  );
}

function capitalOptions({ areas }: WarScenario, side: Side, capital: string | null) {
  const towns = areas.filter(
    ({ id, terrain, holder }) =>
      id === capital || (holder === side && (terrain === "town" || terrain === "fortress")),
  );
  return [{ value: "", label: "None" }, ...towns.map(({ id, name }) => ({ value: id, label: name }))];
}

function Aims({ draft, scenario, kit, adjust }: Bench) {
  const { side } = kit;
  const area = areaOf(scenario, kit.chosen);
  const state = (start: string[], value: string | number) =>
    draft.edit((script) => script.state(start, value, start.slice(0, 1), AIMS));
  const capital = scenario.capitals[side];
  const pool = (change: Partial<Troops>) => {
    const force = { ...NO_FORCE, ...scenario.pools[side], ...change };
    // It is written afresh after any that is for both sides, which would otherwise replace it.
    draft.edit((script) => {
      if (script.find(["pool"]).at(-1)?.words[1] !== side) script.remove(["pool", side]);
      script.state(["pool", side], isEmpty(force) ? "0inf" : notation(force), ["pool"], AIMS);
    });
  };
  return (
    <>
      {area && (
        <Stepper
          label={`Points for holding ${area.name}`}
          value={area.points}
          most={99}
          onChange={(points) => state(["objective", area.id], points)}
        />
      )}
      <SideChoice
        legend="Aims and means of"
        scenario={scenario}
        value={side}
        onChange={(chosen) => adjust({ side: chosen })}
      />
      <Select
        label="The capital that it must keep"
        options={capitalOptions(scenario, side, capital)}
        value={capital ?? ""}
        onChange={(id) => state(["capital", side], id)}
      />
      <Stepper
        label="Funds at the start"
        value={scenario.funds[side]}
        onChange={(funds) => state(["funds", side], funds)}
      />
      <Stepper
        label="Dice for income"
        value={scenario.income[side]}
        most={9}
        onChange={(dice) => state(["income", side], dice)}
      />
      <Group title="May raise troops up to">
        <TroopSteppers troops={scenario.pools[side]} onChange={pool} />
      </Group>
    </>
  );
}

export const forcesPage: ToolPage = { tool: forcesTool, Controls: Forces };
export const aimsPage: ToolPage = {
  tool: chooser("Tap an area to set what holding it scores at the end."),
  Controls: Aims,
};
