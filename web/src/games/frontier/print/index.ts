// What print-and-play needs of Frontier.
import type { Layout, Printer } from "../../../features/print/printer";
import { SIDES } from "../../../table/setup";
import { count } from "../../../ui/format";
import { boxOf, gridOf } from "../map/geometry";
import type { FrontierScenario, FrontierView } from "../types";
import { type Battle, counters, Overprint, Roster } from "./parts";

function terms({ scenario: { sides, breakAt, exits }, view }: Battle): string[] {
  const objectives = view.objectives.map(
    ({ square, label, points, holder, earns }) =>
      `${square}${label ? ` (${label})` : ""}, ${count(points, "point")}${earns > 0 ? ` and ${earns} each sequence` : ""}${holder ? `, held by ${sides[holder]}` : ""}`,
  );
  return [
    ...(objectives.length > 0 ? [`Objectives: ${objectives.join("; ")}.`] : []),
    ...exits.map(
      ({ side, troop, points, squares }) =>
        `Exit for ${sides[side]} (${troop === "any" ? "any piece" : troop}), ${count(points, "point")} each: ${squares.join(", ")}.`,
    ),
    ...SIDES.filter((side) => breakAt[side] > 0).map(
      (side) => `Broken when down to ${count(breakAt[side], "piece")}: ${sides[side]}.`,
    ),
  ];
}

/** Tiles are cut along the grid's lines, where those run straight across the board. */
function layout(scenario: FrontierScenario): Layout {
  const { across, winding, counter } = gridOf(scenario);
  const grid = winding ? undefined : across;
  return { frame: boxOf(scenario), board: boxOf(scenario, 0), measure: across, grid, counterSide: counter };
}

export default {
  size: (scenario) => ({ label: gridOf(scenario).measure, usual: 3, least: 15, most: 152.4 }),
  layout,
  Overprint,
  Roster,
  terms,
  counters,
  books: () => [],
} satisfies Printer<FrontierScenario, FrontierView>;
