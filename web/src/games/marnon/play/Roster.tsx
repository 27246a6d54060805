// The unit in hand: its figures, to be detached or added, and what else stands with it.

import { Button } from "../../../ui/Button";
import { DivisionsInHand } from "../divisions/OnTheMap";
import { corpsName, KIND_NAME, kindsIn, minus, named, one, plus } from "../force";
import type { ForceAnswer, Kind, Task } from "../types";
import { FigureButton } from "./Figure";
import type { Grouping } from "./useGroups";
import type { Orders, Unit } from "./useOrders";
import { nameOf, sentence, type War } from "./war";

const FORMATION = {
  figure: "A single figure",
  "army-corps": "An Army Corps",
  "cavalry-corps": "A Cavalry Corps",
};

export function unitName({ scenario }: War, { force, group }: Unit): string {
  const [leader] = named(scenario, group.side, force).leaders;
  return leader ? corpsName(leader, force) : KIND_NAME[kindsIn(force)[0] as Kind];
}

interface Props {
  war: War;
  orders: Orders;
  unit: Unit;
  regroup: Grouping["regroup"];
}

function Verdict({ answer }: { answer: ForceAnswer }) {
  const problem = answer.notFormation ?? answer.problem;
  const moves = answer.reach.length ? "Choose a marked area." : "It has nowhere to go.";
  const fine =
    answer.formation && `${FORMATION[answer.formation]}${answer.mounted ? ", mounted" : ""}. ${moves}`;
  return (
    <p class={problem ? "problem" : "soft"} role="status">
      {problem ? sentence(problem) : fine}
    </p>
  );
}

/** A corps' figures one by one, then those of the area that have no leader. A press moves one across. */
function Figures({ orders, unit, regroup }: Props) {
  const {
    force,
    group: { side },
  } = unit;
  const loose = orders.units.find((other) => other.area === unit.area && !other.force.leaders.length)?.group
    .force;
  return (
    <div class="war-ranks">
      <fieldset>
        <legend class="caption">Press to detach</legend>
        {kindsIn(force).flatMap((kind) =>
          Array.from({ length: force[kind] }, (_, n) => (
            <FigureButton
              key={`${kind}${n}`}
              side={side}
              kind={kind}
              label={`Detach ${KIND_NAME[kind].toLowerCase()}`}
              onClick={() => regroup(side, minus(force, one(kind)))}
            />
          )),
        )}
        {!kindsIn(force).length && <span class="soft">No troops</span>}
      </fieldset>
      {loose && (
        <fieldset>
          <legend class="caption">Press to add</legend>
          {kindsIn(loose).map((kind) => (
            <FigureButton
              key={kind}
              class="loose"
              data-meaning={kind}
              side={side}
              kind={kind}
              label={`Add ${KIND_NAME[kind].toLowerCase()}, of ${loose[kind]}`}
              onClick={() => regroup(side, plus(force, one(kind)))}
            >
              {loose[kind] > 1 && `×${loose[kind]}`}
            </FigureButton>
          ))}
        </fieldset>
      )}
    </div>
  );
}

export function Roster(props: Props) {
  const { war, orders, unit } = props;
  const others = orders.units.filter((other) => other.area === unit.area && other !== unit);
  const taskName = ({ type, area }: Task) =>
    `${type === "bridge" ? "Bridge to" : "Fortify"} ${nameOf(war, area)}`;
  return (
    <div class="war-part">
      <h2>
        {unitName(war, unit)} at {nameOf(war, unit.area)}
      </h2>
      {orders.answer && <Verdict answer={orders.answer} />}
      {unit.force.leaders.length > 0 && <Figures {...props} />}
      <DivisionsInHand war={war} unit={unit} />
      {orders.tasks.length > 0 && (
        <div class="row">
          {orders.tasks.map((task) => (
            <Button key={task.action} onClick={() => orders.send([task.action])}>
              {taskName(task)}
            </Button>
          ))}
        </div>
      )}
      {others.length > 0 && (
        <div class="row">
          <span class="caption">Or order</span>
          {others.map((other) => (
            <Button key={other.key} onClick={() => orders.pick(other)}>
              {unitName(war, other)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
