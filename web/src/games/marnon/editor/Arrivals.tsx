// The Forces tab's list of the troops that come to an area later in the war.
import { tryChange } from "../../../features/editor/Field";
import { SideChoice } from "../../../features/editor/parts";
import { Remove } from "../../../features/editor/sentence";
import { Button } from "../../../ui/Button";
import { Stepper } from "../../../ui/Stepper";
import { NO_FORCE, one } from "../force";
import type { MapArea, Reinforcement } from "../types";
import { setArrivals } from "./forces";
import { TroopSteppers } from "./TroopSteppers";
import type { ToolContext } from "./toolState";

export function Arrivals({ area, draft, scenario, state }: ToolContext & { area: MapArea }) {
  const arrivals = scenario.reinforcements.filter((due) => due.area === area.id);
  const write = (all: Parameters<typeof setArrivals>[2]) =>
    tryChange(draft, (script) => setArrivals(script, area.id, all));
  const change = (index: number, part: Partial<Reinforcement>) =>
    write(arrivals.map((due, at) => (at === index ? { ...due, ...part } : due)));
  const added = { turn: Math.min(2, scenario.limit), side: area.holder ?? state.side, force: one("inf") };
  return (
    <>
      <Button onClick={() => write([...arrivals, added])}>Add troops that arrive later</Button>
      {arrivals.map(({ turn, side, force }, index) => (
        <fieldset key={index} class="hr-card stack" aria-label={`Arrival ${index + 1}`}>
          <div class="hr-head">
            <h2>Arrival {index + 1}</h2>
            <Remove what={`arrival ${index + 1}`} onClick={() => change(index, { force: NO_FORCE })} />
          </div>
          <SideChoice
            legend="Once it is held by"
            scenario={scenario}
            value={side}
            onChange={(next) => change(index, { side: next })}
          />
          <Stepper
            label="From turn"
            value={turn}
            least={1}
            onChange={(next) => change(index, { turn: next })}
          />
          <TroopSteppers
            scenario={scenario}
            troops={force}
            onChange={(part) => change(index, { force: { ...force, ...part } })}
          />
        </fieldset>
      ))}
    </>
  );
}
