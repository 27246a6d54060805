// The Surprises tab's orders for the computer: each side's commander and tasks.
import type { MenuItem, Side } from "../../../../engine/types";
import { Figure, named, Remove, Word } from "../../../../features/editor/sentence";
import type { SectionProps } from "../../../../features/editor/surprises/kit";
import { Layers } from "../../../../features/editor/surprises/Layers";
import { Places } from "../../../../features/editor/surprises/Places";
import { including } from "../../../../features/editor/surprises/parts";
import { SIDES } from "../../../../table/setup";
import { Button } from "../../../../ui/Button";
import type { FrontierScenario } from "../../types";
import { rulesIn } from "../rules/statements";
import type { Menus } from "../rules/types";
import { compact } from "../squares";
import { shownSquares } from "./Entry";

type Task = FrontierScenario["tasks"][Side]["list"][number];
type Props = SectionProps<FrontierScenario> & { side: Side };

const orderOf = ({ orders }: Menus, { order }: Task) => orders.find(({ value }) => value === order);

function statement(menus: Menus, side: Side, task: Task): string {
  const { whom, from, order, squares, ward } = task;
  const { takesWard, nowhere } = orderOf(menus, task) ?? {};
  const object = takesWard ? (ward ?? "any") : nowhere ? compact(squares).join(" ") : "";
  return `task ${side} ${whom} ${from > 1 ? `from ${from}` : ""} ${order} ${object}`;
}

function whomOptions({ scenario, kit, side }: Props): MenuItem[] {
  const own = <Unit extends { side: Side }>(units: Unit[]) => units.filter((unit) => unit.side === side);
  return [
    ...kit.troops(scenario),
    ...own(scenario.pieces).map(({ name, square }) => ({ value: square, label: `${name} at ${square}` })),
    ...own(scenario.arrivals).map(({ name }, at) => ({
      value: `arrival ${at + 1}`,
      label: `${name}, arrival ${at + 1}`,
    })),
  ];
}

function TaskRow({ task, index, ...props }: Props & { task: Task; index: number }) {
  const { side, change } = props;
  const { menus } = rulesIn(props.scenario);
  const set = (part: Partial<Task>) =>
    change((script) =>
      script.rewrite(new Map([[task.line, [statement(menus, side, { ...task, ...part })]]])),
    );
  const whom = (label: string, value: string, key: "whom" | "ward") => (
    <Word
      label={label}
      options={including(whomOptions(props), value)}
      value={value}
      onChange={(next) => set({ [key]: next })}
    />
  );
  const nowhere = orderOf(menus, task)?.nowhere;
  return (
    <div class="hr-head hr-then">
      <div class="hr-sentence">
        {whom("Whose task", task.whom, "whom")}
        <Word
          label="The order"
          options={menus.orders}
          value={task.order}
          onChange={(order) => set({ order: order as Task["order"] })}
        />
        {task.ward !== null && whom("Whom it escorts", task.ward, "ward")}
        {nowhere && (
          <Places
            name={`task ${side} ${index}`}
            label="The place"
            optional
            shown={shownSquares(task.squares) || nowhere}
            places={task.squares}
            onChange={(squares) => set({ squares })}
          />
        )}
        from sequence{" "}
        <Figure
          label="Its first sequence"
          value={task.from}
          most={menus.most.sequence}
          onChange={(from) => set({ from })}
        />
      </div>
      <Remove what={`task ${index + 1}`} onClick={() => change((script) => script.removeAt(task.line))} />
    </div>
  );
}

function SideTasks(props: Props) {
  const { draft, scenario, side, change } = props;
  const { commander, list } = scenario.tasks[side];
  const { commanders } = rulesIn(scenario).menus;
  const own = list.filter(({ line }) => draft.script.value.sees(line));
  const setCommander = (next: string) =>
    change((script) =>
      script.state(["commander", side], next === commanders[0] && !script.layer ? null : next, [
        "commander|task",
      ]),
    );
  return (
    <fieldset class="hr-card stack" aria-label={scenario.sides[side]}>
      <h2>{scenario.sides[side]}</h2>
      <div class="hr-sentence">
        Its commander is{" "}
        <Word label="The commander" options={named(commanders)} value={commander} onChange={setCommander} />
      </div>
      {own.map((task, index) => (
        <TaskRow key={`${index} of ${own.length}`} {...props} task={task} index={index} />
      ))}
      <Button
        onClick={() =>
          change((script) => script.add([`task ${side} any hold`], ["task", side], ["commander|task"]))
        }
      >
        Add a task
      </Button>
    </fieldset>
  );
}

export function Tasks(props: SectionProps<FrontierScenario>) {
  return (
    <>
      <p class="soft">
        These bind the computer, and never a person. A piece follows the last task that fits it. To dice for a
        commander, add a choice under Set-up.
      </p>
      <Layers draft={props.draft} scenario={props.scenario} choices events={false} />
      {SIDES.map((side) => (
        <SideTasks key={side} {...props} side={side} />
      ))}
    </>
  );
}
