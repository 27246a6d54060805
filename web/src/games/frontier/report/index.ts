// What a report needs of Frontier.
import type { Reporter } from "../../../features/report/reporter";
import type { FrontierEvent, FrontierScenario, FrontierView } from "../types";
import { Army } from "./Army";
import { Marks } from "./Marks";
import { tell } from "./tell";

export default {
  tell,
  Marks,
  Army,
  key: "Each map shows the field as the sequence ended. Arrows are moves, a dotted line is a shot that told, and the fallen are crossed out.",
} satisfies Reporter<FrontierScenario, FrontierView, FrontierEvent>;
