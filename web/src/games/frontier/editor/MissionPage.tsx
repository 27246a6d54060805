// The battle's Mission tab: objectives, deployment, arrivals, exits and break points.

import type { ComponentChildren } from "preact";
import type { Tool } from "../../../features/editor/Canvas";
import type { Change } from "../../../features/editor/draft";
import { TextField, tryChange } from "../../../features/editor/Field";
import { Group, Palette, SideChoice, Swatch } from "../../../features/editor/parts";
import type { Words } from "../../../features/editor/script";
import { SIDES } from "../../../table/setup";
import { Button } from "../../../ui/Button";
import type { Point } from "../../../ui/camera";
import { Select } from "../../../ui/Select";
import { Stepper } from "../../../ui/Stepper";
import { gridOf } from "../map/geometry";
import { Missions, ObjectiveSquares, Pennants, Zone } from "../map/Markers";
import type { Arrival, FrontierScenario, Square } from "../types";
import { facingOptions } from "./ForcesPage";
import { addEntry, changeArrival, removeArrival } from "./forces";
import { among, paint, unpaint } from "./ground";
import { AIMS, aimAt, ChosenObjective } from "./Objective";
import { limitsOf } from "./rules/statements";
import { rectangle, squaresAlong } from "./squares";
import {
  type Aim,
  onSquare,
  placeable,
  RUBBER,
  type ToolContext,
  type ToolPage,
  type ToolState,
  troopOptions,
} from "./toolState";

function palette({ side, points, due, facings }: ToolState) {
  const board = { grid: "squares", width: 1, height: 1 } as const;
  const squares = ["a1"];
  const objectives = [
    {
      square: "a1",
      points,
      holder: null,
      label: null,
      squares: ["a1"],
      held: "alone" as const,
      earns: 0,
      rule: "",
    },
  ];
  const withExits = (exits: object[]) => ({ ...board, exits }) as FrontierScenario;
  const way = { squares, facing: facings[side] };
  const arrival = { id: 0, side, due, needs: 1, ...way, entries: [way] } as Arrival;
  const entry = (value: Aim, label: string, ...marks: ComponentChildren[]) => ({
    value,
    label,
    picture: (
      <Swatch>
        <g transform="translate(-50 -50)">{marks}</g>
      </Swatch>
    ),
  });
  return [
    entry(
      "objective",
      "Objective",
      <ObjectiveSquares board={board} objectives={objectives} />,
      <Pennants board={board} objectives={objectives} />,
    ),
    entry("deploy", "Deploy", <Zone board={board} side={side} squares={squares} />),
    entry("arrive", "Arrival", <Missions scenario={withExits([])} waiting={[arrival]} />),
    entry("exit", "Exit", <Missions scenario={withExits([{ side, points, squares }])} waiting={[]} />),
  ];
}

/** A drag marks a rectangle. A tap marks one square, or takes it out of any statement that fits `marks`. */
function zoneTool({ draft, scenario }: ToolContext, start: Words, marks: Words, marked: Square[]) {
  const mark =
    (points: Point[]): Change =>
    (script) => {
      const path = squaresAlong(scenario, points);
      paint(script, start, rectangle(path[0] as Square, path.at(-1) as Square), AIMS);
    };
  return {
    tap: onSquare(scenario, (square, at) =>
      draft.edit(marked.includes(square) ? (script) => unpaint(script, marks, among([square])) : mark([at])),
    ),
    grab: onSquare(scenario, () => mark),
  };
}

const arriving = ({ troop }: ToolState) => (troop === RUBBER ? "infantry" : troop);

function arrivalTool({ draft, scenario, state, adjust }: ToolContext): Tool {
  const { side, entering } = state;
  return {
    hint: entering
      ? `Tap the ${gridOf(scenario).cell} that it tries if its others are taken.`
      : `Tap the ${gridOf(scenario).cell} on which a piece marches in.`,
    tap: onSquare(scenario, (square) => {
      const statement = `arrive ${state.due} ${side} ${arriving(state)} ${square} ${state.facings[side]}`;
      // After the side's last, so that its arrivals keep their numbers.
      tryChange(draft, (script) =>
        entering ? addEntry(script, side, entering, square) : script.add([statement], ["arrive", "*", side]),
      );
      adjust({ entering: null });
    }),
  };
}

function tool(context: ToolContext): Tool {
  const { draft, scenario, state, adjust } = context;
  const { side } = state;
  if (state.aim === "arrive") return arrivalTool(context);
  if (state.aim === "deploy") {
    const hint = `Drag over the ground where this side may rearrange its pieces first. Tap to take a ${gridOf(scenario).cell} out.`;
    return { hint, ...zoneTool(context, ["deploy", side], ["deploy", side], scenario.deploy[side]) };
  }
  if (state.aim === "exit") {
    const hint = `Drag over the ${gridOf(scenario).cells} from which this side may leave the board. Tap to take a ${gridOf(scenario).cell} out.`;
    const marked = scenario.exits.flatMap((exit) =>
      exit.side === side && exit.troop === state.leaver ? exit.squares : [],
    );
    return {
      hint,
      ...zoneTool(
        context,
        ["exit", side, state.leaver, String(state.points)],
        ["exit", side, state.leaver, "*"],
        marked,
      ),
    };
  }
  return {
    hint: `Tap a ${gridOf(scenario).cell} to make it worth holding, or an objective to change it.`,
    tap: onSquare(scenario, (square) => {
      const known = scenario.objectives.find(({ squares }) => squares.includes(square));
      if (!known) tryChange(draft, aimAt(square, state.points || 1, null));
      adjust({ chosen: known?.square ?? square });
    }),
  };
}

function ArrivalCard({
  arrival,
  number,
  scenario,
  draft,
  state,
  adjust,
}: ToolContext & { arrival: Arrival; number: number }) {
  const { side } = arrival;
  const change = (index: number, word: string) =>
    draft.edit((script) => changeArrival(script, side, number, index, word));
  const start = ["name-arrival", side, String(number)];
  return (
    <details>
      <summary>
        {arrival.name} at {arrival.squares.join(" or ")}, sequence {arrival.due}
      </summary>
      <div class="stack">
        <div class="ed-pair">
          <TextField
            draft={draft}
            name={start.join(" ")}
            label="Its name"
            value={arrival.named ? arrival.name : ""}
            change={(text) => (script) => script.state(start, text, ["arrive", "*", side])}
          />
          <Select
            label="Facing"
            options={facingOptions(scenario)}
            value={arrival.facing}
            onChange={(facing) => change(-1, facing)}
          />
        </div>
        <Stepper
          label="Its sequence"
          value={arrival.due}
          least={1}
          onChange={(due) => change(1, String(due))}
        />
        <div class="row">
          <Button
            aria-pressed={state.entering === number}
            onClick={() => adjust({ entering: state.entering === number ? null : number })}
          >
            Add a {gridOf(scenario).cell}
          </Button>
          <Button onClick={() => draft.edit((script) => removeArrival(script, side, number))}>Remove</Button>
        </div>
      </div>
    </details>
  );
}

function Arrivals(context: ToolContext) {
  const { scenario, state, adjust } = context;
  const arrivals = scenario.arrivals.filter(({ side }) => side === state.side);
  return (
    <>
      <Select
        label="What arrives"
        options={troopOptions(placeable(scenario))}
        value={arriving(state)}
        onChange={(troop) => adjust({ troop })}
      />
      <Stepper label="Due in sequence" value={state.due} least={1} onChange={(due) => adjust({ due })} />
      {/* When one goes they all close, so that no other's Remove takes the place of its own. */}
      {arrivals.map(
        (arrival, index) =>
          arrival.column === null && (
            <ArrivalCard
              key={`${arrival.id} of ${arrivals.length}`}
              {...context}
              arrival={arrival}
              number={index + 1}
            />
          ),
      )}
    </>
  );
}

function Exits({ scenario, state, adjust }: ToolContext) {
  const options = [{ value: "any", label: "Any piece" }, ...troopOptions(scenario.troops)];
  return (
    <>
      <Select
        label="What may leave"
        options={options}
        value={state.leaver}
        onChange={(leaver) => adjust({ leaver })}
      />
      <Stepper
        label="Points for each"
        value={state.points}
        most={limitsOf(scenario).points}
        onChange={(points) => adjust({ points })}
      />
    </>
  );
}

function Controls(context: ToolContext) {
  const { draft, scenario, state, adjust } = context;
  const objective = scenario.objectives.find(({ square }) => square === state.chosen);
  return (
    <>
      <Palette
        label="Mission"
        tools={palette(state)}
        value={state.aim}
        onChange={(aim) => adjust({ aim, chosen: null, entering: null })}
      />
      {state.aim !== "objective" && (
        <SideChoice
          legend="For"
          scenario={scenario}
          value={state.side}
          onChange={(side) => adjust({ side, entering: null })}
        />
      )}
      {state.aim === "objective" && objective && <ChosenObjective {...context} objective={objective} />}
      {state.aim === "arrive" && <Arrivals {...context} />}
      {state.aim === "exit" && <Exits {...context} />}
      <Group title="Broken when down to">
        {SIDES.map((side) => (
          <Stepper
            key={side}
            label={`Pieces of ${scenario.sides[side]}`}
            value={scenario.breakAt[side]}
            onChange={(left) =>
              tryChange(draft, (script) => script.state(["break", side], left || null, ["break"], AIMS))
            }
          />
        ))}
      </Group>
    </>
  );
}

export const missionPage: ToolPage = { tool, Controls };
