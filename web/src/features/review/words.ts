import type { Scenario } from "../../engine/types";
import { capital } from "../../ui/format";
import type { Mistake } from "./types";

/** Never "points", which a player would take for the score. */
export const shareOfWin = (chance: number) => `${Math.round(Math.abs(chance) * 100)}% of a win`;

export const roundLabel = (scenario: Scenario, round: number) => `${capital(scenario.roundName)} ${round}`;

export const cost = (mistake: Mistake) =>
  `gave away about ${shareOfWin(mistake.loss)}${mistake.inBattle ? " in that battle" : ""}`;
