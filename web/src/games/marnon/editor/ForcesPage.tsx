// The war's Forces and Aims tabs.

import type { Side } from "../../../engine/types";
import type { Tool } from "../../../features/editor/Canvas";
import type { Change } from "../../../features/editor/draft";
import { TextField, tryChange } from "../../../features/editor/Field";
import { Group, HolderChoice, SideChoice } from "../../../features/editor/parts";
import { Tick } from "../../../features/editor/sentence";
import { notify } from "../../../shell/notices";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/Select";
import { Stepper } from "../../../ui/Stepper";
import { NameFields } from "../divisions/NameFields";
import { isEmpty, leaderName, NO_FORCE, notation, one } from "../force";
import { isTown } from "../map/lettering";
import type { MapArea, MarnonScenario, Troops } from "../types";
import { Arrivals } from "./Arrivals";
import { addLeader, hand, nameCountry, nameLeader, removeLeader, setForce, setNeutrals } from "./forces";
import { TroopSteppers } from "./TroopSteppers";
import { areaOf, type ToolContext, type ToolPage } from "./toolState";

const AIMS = ["capital|objective|revenue|pool|income|funds"];

function chooser(hint: string): (context: ToolContext) => Tool {
  return ({ plan, adjust, scenario, state }) => ({
    hint,
    tap(at) {
      const chosen = plan.areaAt(at);
      adjust({ chosen, side: areaOf(scenario, chosen)?.holder ?? state.side });
    },
  });
}

function forcesTool(context: ToolContext): Tool {
  const { plan, scenario, state } = context;
  const claim =
    (spots: { x: number; y: number }[]): Change =>
    (script) => {
      for (const id of new Set(spots.map((at) => plan.areaAt(at)))) {
        const area = areaOf(scenario, id);
        if (area && !area.side && !area.neutral) hand(script, scenario, area, state.side);
      }
    };
  return {
    ...chooser(
      `Tap an area to put figures in it. Drag over empty areas to give them to ${scenario.sides[state.side]}.`,
    )(context),
    grab: (from) => (plan.areaAt(from) ? claim : null),
  };
}

function Leaders({ area, side, draft, scenario }: ToolContext & { area: MapArea; side: Side }) {
  return (
    <>
      <Button onClick={() => tryChange(draft, (script) => addLeader(script, scenario, area, side))}>
        Add a leader
      </Button>
      {area.force.leaders.map((id, index) => (
        <div key={id} class="ed-named">
          <TextField
            draft={draft}
            name={`name-leader ${side} ${id}`}
            label={index ? `Leader ${index + 1}'s name` : "The leader's name"}
            value={leaderName(scenario, side, id)}
            change={(name) => (script) => nameLeader(script, side, id, name)}
          />
          <Button
            aria-label={`Remove ${leaderName(scenario, side, id)}`}
            onClick={() => draft.edit((script) => removeLeader(script, area, side, id))}
          >
            Remove
          </Button>
        </div>
      ))}
    </>
  );
}

function Neutrality({ area, draft }: ToolContext & { area: MapArea }) {
  return (
    <>
      <Tick
        on={area.neutral}
        onChange={(on) => tryChange(draft, (script) => setNeutrals(script, area, on ? one("inf") : NO_FORCE))}
      >
        It has a neutral garrison, which never moves and must be fought
      </Tick>
      {!area.holder && (
        <TextField
          draft={draft}
          name={`name-neutral ${area.id}`}
          label="Its neutral country"
          value={area.country ?? ""}
          change={(name) => (script) => nameCountry(script, area.id, name)}
        />
      )}
    </>
  );
}

function Garrison({ area, ...context }: ToolContext & { area: MapArea }) {
  const { draft, scenario, state, adjust } = context;
  const side = area.holder ?? state.side;
  const change = (part: Partial<Troops>) =>
    tryChange(draft, (script) =>
      area.neutral
        ? setNeutrals(script, area, { ...area.force, ...part })
        : setForce(script, area.id, side, { ...area.force, ...part }),
    );
  const give = (holder: Side | null) => {
    if (!holder && area.side) notify(`${area.name} is held by the figures in it. Take them off first.`);
    else if (tryChange(draft, (script) => hand(script, scenario, area, holder)))
      adjust({ side: holder ?? state.side });
  };
  // The figures of a refused statement are not in the scenario, so any change here would write over them.
  const patterns = [
    ["place", "*", area.id],
    ["neutral", area.id],
    ["arrive", "*", "*", area.id],
  ];
  if (patterns.flatMap((pattern) => draft.script.value.find(pattern)).some(({ refused }) => refused))
    return (
      <Group title={area.name} wanted>
        <p>Its figures have a mistake, which is listed under the map. Mend or remove that first.</p>
      </Group>
    );
  return (
    <Group title={area.name} wanted>
      <HolderChoice legend="Held by" scenario={scenario} value={area.holder} onChange={give} />
      <TroopSteppers scenario={scenario} troops={area.force} onChange={change} />
      {!area.neutral && <Leaders {...context} area={area} side={side} />}
      {!area.neutral && <NameFields draft={draft} scenario={scenario} area={area} side={side} />}
      {!area.side && <Neutrality {...context} area={area} />}
      <Arrivals {...context} area={area} />
    </Group>
  );
}

function Forces(context: ToolContext) {
  const { scenario, state, adjust } = context;
  const area = areaOf(scenario, state.chosen);
  return (
    <>
      <SideChoice
        legend="Setting up"
        scenario={scenario}
        value={state.side}
        onChange={(side) => adjust({ side, chosen: null })}
      />
      {area ? (
        <Garrison {...context} area={area} />
      ) : (
        <p class="soft">Tap an area on the map. Each side needs a town to start from.</p>
      )}
    </>
  );
}

function capitalOptions({ areas }: MarnonScenario, side: Side, capital: string | null) {
  const towns = areas.filter((area) => area.id === capital || (area.holder === side && isTown(area)));
  return [{ value: "", label: "None" }, ...towns.map(({ id, name }) => ({ value: id, label: name }))];
}

function Aims({ draft, scenario, state, adjust }: ToolContext) {
  const { side } = state;
  const area = areaOf(scenario, state.chosen);
  const write = (start: string[], value: string | number) =>
    tryChange(draft, (script) => script.state(start, value, start.slice(0, 1), AIMS));
  const capital = scenario.capitals[side];
  const pool = (change: Partial<Troops>) => {
    const force = { ...NO_FORCE, ...scenario.pools[side], ...change };
    // It is written afresh after any that is for both sides, which would otherwise replace it.
    tryChange(draft, (script) => {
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
          most={scenario.rules.most.points}
          onChange={(points) => write(["objective", area.id], points)}
        />
      )}
      {area && (
        <Stepper
          label={`Revenue of ${area.name}, each turn`}
          value={area.revenue}
          most={scenario.rules.most.revenue}
          onChange={(revenue) => write(["revenue", area.id], revenue || "")}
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
        onChange={(id) => write(["capital", side], id)}
      />
      <Stepper
        label="Funds at the start"
        value={scenario.funds[side]}
        onChange={(funds) => write(["funds", side], funds)}
      />
      <Stepper
        label="Dice for income"
        value={scenario.income[side]}
        most={scenario.rules.most.income}
        onChange={(dice) => write(["income", side], dice)}
      />
      <Group title="May raise troops up to">
        <TroopSteppers scenario={scenario} troops={scenario.pools[side]} onChange={pool} />
      </Group>
    </>
  );
}

export const forcesPage: ToolPage = { tool: forcesTool, Controls: Forces };
export const aimsPage: ToolPage = {
  tool: chooser("Tap an area to set what holding it scores at the end, and what it pays."),
  Controls: Aims,
};
