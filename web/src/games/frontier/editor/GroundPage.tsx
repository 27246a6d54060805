// The battle's Ground tab: its brushes, and the board's grid and size.
import type { Tool } from "../../../features/editor/Canvas";
import type { Change } from "../../../features/editor/draft";
import { TextField, tryChange } from "../../../features/editor/Field";
import { Group, Palette, Sign, Swatch } from "../../../features/editor/parts";
import { notify } from "../../../shell/notices";
import type { Point } from "../../../ui/camera";
import { capital, inWords } from "../../../ui/format";
import { Stepper } from "../../../ui/Stepper";
import { Ground } from "../map/Ground";
import { type Board, gridOf, groundAt, squareAt } from "../map/geometry";
import { TerrainSwatch } from "../map/OwnTerrain";
import type { Edge, FrontierScenario, Square, Terrain } from "../types";
import { crossingAt, toggleBridge } from "./bridges";
import { GridChoice } from "./GridChoice";
import {
  addEdges,
  among,
  clear,
  cutEdges,
  cutRoads,
  EDGES,
  edgesOf,
  GROUND,
  layRoad,
  paint,
  raise,
  type TERRAINS,
  unpaint,
  unpaintOwn,
} from "./ground";
import { resizeDraft } from "./resize";
import { limitsOf, rulesIn } from "./rules/statements";
import { AddTerrain } from "./rules/Terrains";
import { edgesAlong, edgesNear, squaresAlong } from "./squares";
import { type Brush, onSquare, type ToolContext, type ToolPage } from "./toolState";

const NAMES: Record<Exclude<Brush, "own">, string> = {
  hill: "Hill",
  wood: "Wood",
  town: "Town",
  river: "River",
  blocked: "Lake, crag",
  road: "Road",
  bridge: "Bridge",
  wall: "Wall",
  "river-line": "River line",
  label: "Place name",
  rubber: "Rub out",
};

/** How near a tap of the rubber must be to a grid line to take what runs along it. */
const ON_THE_LINE = 22;

/** A brush's picture is the middle square of a small board, drawn as any other. */
function sampleOf(brush: Brush): FrontierScenario {
  const ground = Array.from({ length: 9 }, (_, index) => {
    const [x, y] = [index % 3, Math.floor(index / 3)];
    const is = (kind: Brush) => brush === kind && (index === 4 || (kind === "river" && y === 1));
    const kinds = {
      wood: is("wood"),
      town: is("town"),
      river: is("river") || (brush === "bridge" && y === 1),
      blocked: is("blocked"),
    };
    return {
      square: `${"abc"[x]}${y + 1}`,
      x,
      y,
      level: Number(is("hill")),
      terrain: [] as string[],
      ...kinds,
    };
  });
  const edges = (kind: Brush, list: string) =>
    brush === kind ? list.split(" ").map((edge) => edge.split("/") as Edge) : [];
  const line = "a2/a3 b2/b3 c2/c3";
  const lines = {
    roads: [...edges("road", "a2/b2 b2/c2"), ...edges("bridge", "b1/b2 b2/b3")],
    walls: edges("wall", line),
    riverLines: edges("river-line", line),
  };
  return {
    grid: "squares",
    width: 3,
    height: 3,
    ground,
    terrains: [] as Terrain[],
    ...lines,
  } as FrontierScenario;
}

function pictureOf(brush: Brush) {
  if (brush === "label" || brush === "rubber") return <Sign name={brush === "label" ? "letter" : "rubber"} />;
  const onLine = brush === "wall" || brush === "river-line";
  return (
    <Swatch>
      <g transform={`scale(0.9) translate(-150 ${onLine ? -100 : -150})`}>
        <Ground scenario={sampleOf(brush)} small />
      </g>
    </Swatch>
  );
}

const BRUSHES = (Object.keys(NAMES) as (keyof typeof NAMES)[]).map((value) => ({
  value,
  label: NAMES[value],
  picture: pictureOf(value),
}));

/** Paints with a drag. A tap paints one square, or takes the paint off one that has it. */
function painter(
  { draft, scenario }: ToolContext,
  has: (square: Square) => boolean,
  apply: (squares: Square[], on: boolean) => Change,
) {
  return {
    tap: onSquare(scenario, (square) => draft.edit(apply([square], !has(square)))),
    grab: onSquare(scenario, () => (points: Point[]) => apply(squaresAlong(scenario, points), true)),
  };
}

function hillTool(context: ToolContext): Tool {
  const { level } = context.state;
  const has = (square: Square) => groundAt(context.scenario, square)?.level === level;
  return {
    hint: `Drag over ${gridOf(context.scenario).cells} to set them at level ${level}. Tap one again to flatten it.`,
    ...painter(context, has, (squares, on) => (script) => raise(script, on ? level : 0, squares)),
  };
}

function terrainTool(context: ToolContext, kind: (typeof TERRAINS)[number]): Tool {
  const has = (square: Square) => groundAt(context.scenario, square)?.[kind] ?? false;
  const apply =
    (squares: Square[], on: boolean): Change =>
    (script) =>
      on ? paint(script, [kind], squares) : unpaint(script, [kind], among(squares));
  const what = kind === "blocked" ? "No piece enters: a lake on low ground, a crag on a hill." : "";
  return {
    hint: `Drag over ${gridOf(context.scenario).cells} to paint. ${what || "Tap one again to clear it."}`,
    ...painter(context, has, apply),
  };
}

function ownTool(context: ToolContext): Tool {
  const { terrain } = context.state;
  const has = (square: Square) => groundAt(context.scenario, square)?.terrain.includes(terrain) ?? false;
  const apply =
    (squares: Square[], on: boolean): Change =>
    (script) =>
      on ? paint(script, ["terrain", terrain], squares) : unpaintOwn(script, terrain, among(squares));
  return {
    hint: `Drag over ${gridOf(context.scenario).cells} to paint. What it does is under Rules.`,
    ...painter(context, has, apply),
  };
}

function roadTool({ draft, scenario }: ToolContext): Tool {
  const { cell } = gridOf(scenario);
  return {
    hint: `Drag from ${cell} to ${cell} to lay a road. Tap it to take a piece up.`,
    tap: onSquare(scenario, (square) => draft.edit((script) => cutRoads(script, scenario, among([square])))),
    grab: onSquare(
      scenario,
      () => (points) => (script) => layRoad(script, scenario, squaresAlong(scenario, points, true)),
    ),
  };
}

function bridgeTool(context: ToolContext): Tool {
  const { draft, scenario } = context;
  return {
    ...roadTool(context),
    hint: "Tap a river or a river line to bridge it, and again to take the bridge down.",
    tap(at) {
      const crossing = crossingAt(scenario, at);
      if (crossing) draft.edit((script) => toggleBridge(script, scenario, crossing));
      else notify(`A bridge needs water. Tap a river ${gridOf(scenario).cell} or a river line.`);
    },
  };
}

function edgeTool({ draft, scenario }: ToolContext, keyword: string): Tool {
  const toggle =
    (edge: string): Change =>
    (script) =>
      edgesOf(script, keyword).has(edge)
        ? cutEdges(script, keyword, (pair) => pair.join("/") === edge)
        : addEdges(script, keyword, [edge]);
  return {
    hint: "Drag along the grid lines, from corner to corner. Tap a line to add or remove one length.",
    tap(at) {
      for (const edge of edgesNear(scenario, at)) draft.edit(toggle(edge));
    },
    grab: () => (points) => (script) => addEdges(script, keyword, edgesAlong(scenario, points)),
  };
}

function rubberTool({ draft, scenario }: ToolContext): Tool {
  const rub =
    (points: Point[]): Change =>
    (script) => {
      const lines = new Set(points.flatMap((at) => edgesNear(scenario, at, ON_THE_LINE)));
      const before = script.text;
      for (const keyword of EDGES) cutEdges(script, keyword, (pair) => lines.has(pair.join("/")));
      const inside = points.filter((at) => edgesNear(scenario, at, ON_THE_LINE).length === 0);
      const tapped = script.text === before && points.length === 1;
      clear(
        script,
        scenario,
        among(tapped ? points.flatMap((at) => squareAt(scenario, at) ?? []) : squaresAlong(scenario, inside)),
      );
    };
  return {
    hint: `Drag or tap to leave ${gridOf(scenario).cells} bare, or to take up a wall or a river line.`,
    tap: (at) => draft.edit(rub([at])),
    grab: () => rub,
  };
}

function tool(context: ToolContext): Tool {
  const { brush } = context.state;
  if (brush === "hill") return hillTool(context);
  if (brush === "own") return ownTool(context);
  if (brush === "road") return roadTool(context);
  if (brush === "bridge") return bridgeTool(context);
  if (brush === "wall" || brush === "river-line") return edgeTool(context, brush);
  if (brush === "rubber") return rubberTool(context);
  if (brush !== "label") return terrainTool(context, brush);
  return {
    hint: `Tap a ${gridOf(context.scenario).cell}, then type its name.`,
    tap: onSquare(context.scenario, (chosen) => context.adjust({ chosen })),
  };
}

export function PlaceName({ draft, scenario, square }: ToolContext & { square: Square }) {
  return (
    <TextField
      draft={draft}
      name={`label ${square}`}
      label={`Name of the place at ${square}`}
      value={scenario.labels.find((label) => label.square === square)?.text ?? ""}
      change={(text) => (script) => script.state(["label", square], text, GROUND)}
    />
  );
}

function OwnBrushes({ draft, scenario, state, adjust }: ToolContext) {
  const take = (terrain: string) => adjust({ brush: "own", terrain, chosen: null });
  const tools = scenario.terrains.map(({ name, look }) => ({
    value: name,
    label: inWords(name),
    picture: <TerrainSwatch look={look} />,
  }));
  return (
    <>
      {tools.length > 0 && (
        <Palette
          label="Your own terrain"
          tools={tools}
          value={state.brush === "own" ? state.terrain : ""}
          onChange={take}
        />
      )}
      <AddTerrain rules={rulesIn(scenario)} change={(change) => tryChange(draft, change)} onAdded={take} />
    </>
  );
}

function Controls(context: ToolContext) {
  const { scenario, state, adjust } = context;
  const { grid, width, height } = scenario;
  const cells = capital(gridOf(scenario).cells);
  const size = (board: Board) => {
    const lost = resizeDraft(context.draft, board);
    if (lost.length > 0)
      notify(`The smaller board has no room for ${lost.join(", ")}. Undo brings all back.`);
  };
  return (
    <>
      <Palette
        label="Ground"
        tools={BRUSHES}
        value={state.brush}
        onChange={(brush) => adjust({ brush, chosen: null })}
      />
      <OwnBrushes {...context} />
      {state.brush === "label" && state.chosen && (
        <Group title={`The place at ${state.chosen}`} wanted>
          <PlaceName {...context} square={state.chosen} />
        </Group>
      )}
      {state.brush === "hill" && (
        <Stepper
          label="Level"
          value={state.level}
          most={limitsOf(scenario).level}
          onChange={(level) => adjust({ level })}
        />
      )}
      <Group title="The board">
        <GridChoice {...context} />
        <Stepper
          label={`${cells} across`}
          value={width}
          least={2}
          most={limitsOf(scenario).side}
          onChange={(across) => size({ grid, width: across, height })}
        />
        <Stepper
          label={`${cells} deep`}
          value={height}
          least={2}
          most={limitsOf(scenario).side}
          onChange={(deep) => size({ grid, width, height: deep })}
        />
      </Group>
    </>
  );
}

export const groundPage: ToolPage = { tool, Controls };
