import type { Excerpt } from "../../../features/print/excerpt";
import type { Printer } from "../../../features/print/printer";
import { chartOf, type WarScenario } from "../map/survey";
import type { MarnonView } from "../types";
import { counters, Roster, terms } from "./parts";

/** All that play needs, less what only explains or repeats it. */
export const WAR_RULES: Excerpt = {
  book: "marnon",
  sections: [
    "The map",
    "Figures and corps",
    "The turn",
    "The second step",
    "Combat",
    "Count the dice",
    "Read the doubles",
    "Retreat",
    "Raising troops",
    "Winning",
  ],
  omit: ["Suppose that you roll", "The account does not say"],
};

export default {
  size: { label: "Map width", usual: 20, least: 150, most: 1828.8 },
  layout(scenario) {
    const { box } = chartOf(scenario);
    return { frame: box, board: box, measure: box.width };
  },
  Roster,
  terms,
  counters,
  counterSide: 24,
  rules: () => [WAR_RULES],
} satisfies Printer<WarScenario, MarnonView>;
