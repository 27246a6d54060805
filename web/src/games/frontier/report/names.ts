// Pieces and places, as a story names them.
import { distinct, listed, possessive } from "../../../features/report/phrases";
import { centreOf, distance, gridOf } from "../map/geometry";
import type { FrontierScenario, Square, Unit } from "../types";

/** A square within this many of a label is "near" it. */
const NEAR = 1.5;

/** With its side, unless its name alone tells that. */
export function nameOf(scenario: FrontierScenario, unit: Unit): string {
  const namesake = scenario.pieces.some(({ name, side }) => name === unit.name && side !== unit.side);
  if (unit.named && !namesake) return unit.name;
  return `${possessive(scenario.sides[unit.side])} ${unit.named ? unit.name : unit.name.toLowerCase()}`;
}

export const namesOf = (scenario: FrontierScenario, units: Unit[]) =>
  listed(distinct(units.map((unit) => nameOf(scenario, unit))));

export const squaresApart = (scenario: FrontierScenario, a: Square, b: Square) =>
  distance(centreOf(scenario, a), centreOf(scenario, b)) / gridOf(scenario).across;

/** The name on the map at the square or next to it. */
export function landmark(scenario: FrontierScenario, square: Square): string | undefined {
  const away = (label: { square: Square }) => squaresApart(scenario, label.square, square);
  const [nearest] = scenario.labels.filter((label) => away(label) <= NEAR).sort((a, b) => away(a) - away(b));
  return nearest?.text.replace(/^The /, "the ");
}

const isLabelled = (scenario: FrontierScenario, square: Square) =>
  scenario.labels.some((label) => label.square === square);

/** "at Senn (i7)", "near Senn (h6)" or "at d4". */
export function whereIs(scenario: FrontierScenario, square: Square): string {
  const name = landmark(scenario, square);
  return name ? `${isLabelled(scenario, square) ? "at" : "near"} ${name} (${square})` : `at ${square}`;
}

/** "Shepherd's Ridge (c6, c7), ground near Senn (h6) and d4". */
export function placesOf(scenario: FrontierScenario, squares: Square[]): string {
  const places = distinct(squares.map((square) => landmark(scenario, square))).flatMap((name) => {
    const here = squares.filter((square) => landmark(scenario, square) === name);
    if (!name) return here;
    return `${here.some((square) => isLabelled(scenario, square)) ? "" : "ground near "}${name} (${here.join(", ")})`;
  });
  return listed(places);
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
