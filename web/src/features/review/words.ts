import type { Scenario } from "../../engine/types";
import { capital, count } from "../../ui/format";
import type { Mistake } from "./types";

export const points = (chance: number) => count(Math.round(Math.abs(chance) * 100), "point");

export const roundLabel = (scenario: Scenario, round: number) => `${capital(scenario.roundName)} ${round}`;

export const cost = (mistake: Mistake) =>
  `gave away about ${points(mistake.loss)}${mistake.inBattle ? " in that battle" : ""}`;
