// The review's figures and names, as a player reads them.
import type { Scenario, Side } from "../../engine/types";
import { seatingOf } from "../../table/seating";
import { SIDES } from "../../table/setup";
import { capital } from "../../ui/format";

export const roundLabel = (scenario: Scenario, round: number) => `${capital(scenario.roundName)} ${round}`;

/** "about 6 in 10". */
export function inTen(chance: number): string {
  const tenths = Math.round(10 * chance);
  if (tenths === 0) return chance > 0 ? "next to nothing" : "nothing";
  return tenths < 10 ? `about ${tenths} in 10` : chance < 1 ? "near certainty" : "certainty";
}

/** Who was ahead, and by how much. */
export function standing({ sides }: Scenario, red: number): string {
  const [name, chance] = red > 0.5 ? [sides.red, red] : [sides.blue, 1 - red];
  if (chance === 1) return `Victory to ${name}.`;
  if (chance >= 0.95) return `Victory for ${name} was all but certain.`;
  return chance < 0.55 ? "The chances were about even." : `The chances of ${name} were ${inTen(chance)}.`;
}

/** The side of the one person who played at this screen, if the file tells. */
export function playersSide(file: string): Side | undefined {
  const seats = seatingOf(file)?.seats;
  const people = SIDES.filter((side) => seats?.[side].kind === "human");
  return people.length === 1 ? people[0] : undefined;
}
