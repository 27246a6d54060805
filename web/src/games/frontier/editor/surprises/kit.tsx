// What the Surprises tab has for a battle.
import type { Side } from "../../../../engine/types";
import { named, Word } from "../../../../features/editor/sentence";
import { Events } from "../../../../features/editor/surprises/Events";
import type { Bringing, Kit, Sections } from "../../../../features/editor/surprises/kit";
import { SetUp } from "../../../../features/editor/surprises/SetUp";
import { Button } from "../../../../ui/Button";
import type { Facing, FrontierScenario } from "../../types";
import { whoOptions } from "../rules/parts";
import { rulesIn } from "../rules/statements";
import { compact } from "../squares";
import { Blinds } from "./Blinds";
import { Columns } from "./Columns";
import { Entry, homeOf, shownSquares } from "./Entry";
import { Tasks } from "./Tasks";

type Arriving = Extract<Bringing["arrival"], { troop: string }>;

const firstArrival = (scenario: FrontierScenario, side: Side): Arriving => ({
  troop: "infantry",
  ...homeOf(scenario, side),
});

export const ORDERS = "Orders";

export const sections: Sections<FrontierScenario> = {
  "Set-up": SetUp,
  Arrivals: Columns,
  Blinds,
  Events,
  [ORDERS]: Tasks,
};

export const kit: Kit<FrontierScenario> = {
  Ground: ({ name, told, draw }) => (
    <div class="hr-head">
      <p class="soft">{told || "The ground stays as it is."}</p>
      <Button onClick={() => draw(name, "Ground")}>Change the ground</Button>
    </div>
  ),
  troops: (scenario) => whoOptions(rulesIn(scenario)),
  somePlace: ({ objectives }) => objectives[0]?.square ?? "a1",
  words: compact,
  shown: (_, squares) => shownSquares(squares),
  arrival(scenario, side, arrival = firstArrival(scenario, side)) {
    const { troop, squares, facing } = arrival as Arriving;
    return `${troop} ${squares.join(" ")} ${facing}`;
  },
  Arrival({ scenario, name, onChange, ...props }) {
    const arrival = props.arrival as Arriving;
    return (
      <>
        <Word
          label="What arrives"
          options={named(scenario.troops.map((troop) => troop.name))}
          value={arrival.troop}
          onChange={(troop) => onChange({ ...arrival, troop })}
        />
        <Entry
          scenario={scenario}
          name={name}
          squares={arrival.squares}
          facing={arrival.facing as Facing}
          onChange={(entry) => onChange({ ...arrival, ...entry })}
        />
      </>
    );
  },
};
