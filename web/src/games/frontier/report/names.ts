// Pieces and places, as a story names them.
import { distinct, listed } from "../../../features/report/phrases";
import { centreOf, distance, SIDE } from "../map/geometry";
import type { FrontierScenario, Square, Unit } from "../types";

/** A square within this many of a label is "near" it. */
const NEAR = 1.5;

export const nameOf = (scenario: FrontierScenario, unit: Unit) =>
  unit.named ? unit.name : `${unit.name.toLowerCase()} of ${scenario.sides[unit.side]}`;

export const namesOf = (scenario: FrontierScenario, units: Unit[]) =>
  listed(distinct(units.map((unit) => nameOf(scenario, unit))));

export const squaresApart = (scenario: FrontierScenario, a: Square, b: Square) =>
  distance(centreOf(scenario, a), centreOf(scenario, b)) / SIDE;

/** The name on the map at the square or next to it. */
export function landmark(scenario: FrontierScenario, square: Square): string | undefined {
  const away = (label: { square: Square }) => squaresApart(scenario, label.square, square);
  const [nearest] = scenario.labels.filter((label) => away(label) <= NEAR).sort((a, b) => away(a) - away(b));
  return nearest?.text.replace(/^The /, "the ");
}

/** "Senn (i7)", "h6 by Senn" or "d4". */
export function placeOf(scenario: FrontierScenario, square: Square): string {
  const name = landmark(scenario, square);
  if (!name) return square;
  return scenario.labels.some((label) => label.square === square)
    ? `${name} (${square})`
    : `${square} by ${name}`;
}

/** "infantry ×2, field gun", with each named piece by its name. */
export function rollOf(units: Unit[]): string {
  const unnamed = units.filter((unit) => !unit.named).map((unit) => unit.name.toLowerCase());
  const counted = distinct(unnamed).map((name) => {
    const number = unnamed.filter((other) => other === name).length;
    return number > 1 ? `${name} ×${number}` : name;
  });
  return [...units.filter((unit) => unit.named).map((unit) => unit.name), ...counted].join(", ");
}
