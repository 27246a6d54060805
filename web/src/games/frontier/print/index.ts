import type { Printer } from "../../../features/print/printer";
import { SIDES } from "../../../table/setup";
import { count } from "../../../ui/format";
import { boxOf, SIDE } from "../map/geometry";
import type { FrontierScenario, FrontierView } from "../types";
import { type Battle, counters, Overprint, Roster } from "./parts";
import { rules } from "./rules";

function terms({ scenario: { sides, breakAt, exits }, view }: Battle): string[] {
  const objectives = view.objectives.map(
    ({ square, label, points, holder }) =>
      `${square}${label ? ` (${label})` : ""}, ${count(points, "point")}${holder ? `, held by ${sides[holder]}` : ""}`,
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

export default {
  size: { label: "Square size", usual: 3, least: 15, most: 152.4 },
  layout: (scenario) => ({ frame: boxOf(scenario), board: boxOf(scenario, 0), measure: SIDE, grid: SIDE }),
  Overprint,
  Roster,
  terms,
  counters,
  counterSide: 0.85 * SIDE,
  rules,
} satisfies Printer<FrontierScenario, FrontierView>;
