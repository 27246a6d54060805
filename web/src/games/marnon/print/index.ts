// What print-and-play needs of Marnon.
import type { Printer } from "../../../features/print/printer";
import { chartOf } from "../map/charts";
import type { MarnonScenario, MarnonView } from "../types";
import { counters, Roster, terms } from "./parts";

export default {
  size: () => ({ label: "Map width", usual: 20, least: 150, most: 1828.8 }),
  layout(scenario) {
    const { box } = chartOf(scenario);
    return { frame: box, board: box, measure: box.width, counterSide: 24 };
  },
  Roster,
  terms,
  counters,
  books: () => [],
} satisfies Printer<MarnonScenario, MarnonView>;
