// What each brush of the map page does with a tap and a drag.
import type { Stroke, Tool } from "../../../features/editor/Canvas";
import type { Change } from "../../../features/editor/draft";
import type { Point as Spot } from "../../../ui/camera";
import type { Point } from "../map/atlas";
import { distance, divide, SPAN } from "../map/geometry";
import type { AreaId, Terrain } from "../types";
import { type BorderKind, coordinates, freeId, setArea, setBorder } from "./areas";
import { areaOf, type ToolContext } from "./toolState";

/** In the chart's units. A tap this near an area's point means that area, and not a new one. */
const ON_THE_POINT = 0.42 * SPAN;
const ON_THE_LINE = 0.16 * SPAN;

const pointOf = ({ x, y }: Spot): Point => [Math.max(0, Math.round(x)), Math.max(0, Math.round(y))];

/** Every few units along a drag, however fast it was. */
const along = (spots: Spot[]): Spot[] =>
  spots
    .flatMap((to, index) => divide(pointOf(spots[index - 1] ?? to), pointOf(to), 10))
    .map(([x, y]) => ({ x, y }));

function carry({ plan, adjust }: ToolContext, from: Spot): Stroke | null {
  const id = plan.areaAt(from);
  if (!id) return null;
  adjust({ chosen: id });
  return (spots, done) => (script) => {
    const to = spots.at(-1) ?? from;
    const points = plan.pointsOf(id).map(([x, y]) => pointOf({ x: x + to.x - from.x, y: y + to.y - from.y }));
    plan.put(script, id, points, done);
  };
}

function addTool(context: ToolContext): Tool {
  const { draft, plan, scenario, adjust } = context;
  const isNear = (id: AreaId, at: Spot) =>
    plan.pointsOf(id).some((point) => distance(point, pointOf(at)) < ON_THE_POINT * plan.chart.scale);
  return {
    hint: "Tap to add an area. Those that touch become neighbours. Drag an area to move it.",
    tap(at) {
      const near = scenario.areas.find(({ id }) => isNear(id, at))?.id;
      const id = near ?? freeId(draft.script.value);
      if (!near)
        draft.edit((script) => {
          setArea(script, id, "open", null);
          plan.put(script, id, [pointOf(at)], true);
        });
      adjust({ chosen: id });
    },
    grab: (from) => carry(context, from),
  };
}

function stretchTool({ draft, plan, state, adjust }: ToolContext): Tool {
  const { chosen } = state;
  const stretch =
    (id: AreaId, at: Spot, done: boolean): Change =>
    (script) =>
      plan.put(script, id, [...plan.pointsOf(id), pointOf(at)], done);
  return {
    hint: "Drag outward from an area to stretch it into a cape or a long valley.",
    tap(at) {
      const id = plan.areaAt(at);
      if (id || !chosen) adjust({ chosen: id });
      else draft.edit(stretch(chosen, at, true));
    },
    grab(from) {
      const id = plan.areaAt(from);
      return id ? (spots, done) => stretch(id, spots.at(-1) ?? from, done) : null;
    },
  };
}

function seaTool({ draft, plan }: ToolContext): Tool {
  const toggle =
    (at: Point): Change =>
    (script) => {
      const before = script.text;
      script.amend(["sea"], ([, ...words]) => {
        const points = words.flatMap((x, index): Point[] =>
          index % 2 ? [] : [[Number(x), Number(words[index + 1])]],
        );
        const left = points.filter((point) => !(distance(point, at) < ON_THE_LINE * plan.chart.scale));
        if (left.length === points.length) return undefined;
        return left.length > 0 ? [`sea ${coordinates(left)}`] : [];
      });
      if (script.text !== before) return;
      plan.pin(script);
      script.add([`sea ${coordinates([at])}`], ["sea"], ["at"]);
    };
  return {
    hint: "Tap near the coast for a bay, or between areas for a lake. Tap a ring to take its water away.",
    tap: (at) => draft.edit(toggle(pointOf(at))),
  };
}

function terrainTool({ draft, plan, scenario, adjust }: ToolContext, terrain: Terrain): Tool {
  const paint =
    (spots: Spot[]): Change =>
    (script) => {
      for (const id of new Set(along(spots).map((at) => plan.areaAt(at))))
        if (id) setArea(script, id, terrain, areaOf(scenario, id)?.holder ?? null);
    };
  return {
    hint: "Tap or drag over areas to give them this terrain.",
    tap(at) {
      draft.edit(paint([at]));
      adjust({ chosen: plan.areaAt(at) });
    },
    grab: (from) => (plan.areaAt(from) ? paint : null),
  };
}

function borderTool({ draft, plan }: ToolContext, kind: BorderKind): Tool {
  const set =
    ([a, b]: [AreaId, AreaId]): Change =>
    (script) => {
      plan.pin(script);
      setBorder(script, a, b, kind);
    };
  return {
    hint:
      kind === "crossing"
        ? "Drag from one area to another over the sea. Pick either end to set how many may cross."
        : "Tap a border, or drag from one area to another, even across the sea.",
    tap(at) {
      const pair = plan.borderAt(at, 2 * ON_THE_LINE);
      if (pair) draft.edit(set(pair));
    },
    grab(from) {
      const a = plan.areaAt(from);
      if (!a) return null;
      return (spots) => {
        const b = plan.areaAt(spots.at(-1) ?? from);
        return b && b !== a ? set([a, b]) : null;
      };
    },
  };
}

export function mapTool(context: ToolContext): Tool {
  const { brush } = context.state;
  switch (brush) {
    case "add":
      return addTool(context);
    case "move":
      return {
        hint: "Tap an area to name or remove it. Drag it to move it, and its borders follow.",
        tap: (at) => context.adjust({ chosen: context.plan.areaAt(at) }),
        grab: (from) => carry(context, from),
      };
    case "stretch":
      return stretchTool(context);
    case "sea":
      return seaTool(context);
    case "link":
    case "river":
    case "bridged":
    case "crossing":
    case "none":
      return borderTool(context, brush);
    default:
      return terrainTool(context, brush);
  }
}
