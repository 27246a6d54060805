// Squares, pieces and plans in words, for the panel and for a screen reader.
import type { Position } from "../../../engine/engine";
import type { Passage } from "../../../shell/games";
import { SIDES } from "../../../table/setup";
import { capital, count, percent } from "../../../ui/format";
import { beside, facingsOf, gridOf, groundAt } from "../map/geometry";
import type { BattleOdds, Edge, FrontierScenario, FrontierView, Piece, Square, Unit } from "../types";
import type { Plan } from "./plans";

export const troopName = (unit: Unit) => capital(unit.troop.replaceAll("-", " "));

export const statistics = ({ move, power, range }: Unit) =>
  `move\u00a0${move}, power\u00a0${power}${range > 0 ? `, range\u00a0${range}` : ""}`;

function edgeWords(scenario: FrontierScenario, square: Square, edges: Edge[], name: string): string {
  const along = facingsOf(scenario).filter((facing) => {
    const other = beside(scenario, square, facing);
    return other && edges.some((edge) => edge.includes(square) && edge.includes(other));
  });
  return along.length > 0 ? `${name} to the ${along.join(" and ")}` : "";
}

function featuresAt(scenario: FrontierScenario, view: FrontierView, square: Square): string {
  const ground = groundAt(scenario, square);
  const objective = view.objectives.find((each) => each.square === square);
  const words = [
    scenario.labels.find((label) => label.square === square)?.text,
    ground?.blocked && "impassable",
    ground?.level && `hill, level ${ground.level}`,
    ground?.wood && "wood",
    ground?.town && "town",
    ground?.river && "river",
    scenario.roads.some((road) => road.includes(square)) && "road",
    edgeWords(scenario, square, scenario.walls, "wall"),
    edgeWords(scenario, square, scenario.riverLines, "river"),
    objective &&
      `objective of ${count(objective.points, "point")} held by ${objective.holder ? scenario.sides[objective.holder] : "nobody"}`,
    scenario.exits.some((exit) => exit.squares.includes(square)) && "exit",
  ];
  return words.filter(Boolean).join(", ");
}

export const groundWords = (scenario: FrontierScenario, view: FrontierView, square: Square) =>
  `${square}: ${featuresAt(scenario, view, square) || "open ground"}`;

function pieceWords(piece: Piece): string {
  const words = [
    piece.name,
    piece.named && troopName(piece).toLowerCase(),
    `facing ${piece.facing}`,
    piece.inContact && "in contact",
    piece.hit && "hit",
    piece.canAct && "can act",
  ];
  return words.filter(Boolean).join(", ");
}

function battleWords({
  attacker,
  defender,
  attackerPower,
  defenderPower,
  attackerLost,
  defenderLost,
}: BattleOdds): string {
  return (
    `Power ${attackerPower} against ${defenderPower}: ${percent(defenderLost)} to remove ${defender.name}, ` +
    `${percent(attackerLost)} to lose ${attacker.name}.`
  );
}

function planWords(plan: Plan): string {
  if (plan.kind === "attack")
    return `Enter attacks from ${plan.odds.attacker.square}. ${battleWords(plan.odds)}`;
  if (plan.kind === "fire")
    return `Enter fires at ${plan.odds.target}: ${percent(plan.odds.enemyHit)} to hit an enemy, ${percent(plan.odds.friendHit)} a friend.`;
  return `Enter moves ${plan.piece.name} to ${plan.destination.square}, facing ${plan.facing}. ${plan.odds ? battleWords(plan.odds) : ""}`;
}

/** All that the keyboard's cursor stands on. */
export function cursorWords(
  scenario: FrontierScenario,
  view: FrontierView,
  square: Square,
  plan: Plan | null,
  selected: Piece | null,
): string {
  const piece = view.pieces.find((each) => each.square === square);
  const chosen = piece?.id === selected?.id ? ", chosen" : "";
  const who = piece ? `${scenario.sides[piece.side]}: ${pieceWords(piece)}${chosen}. ` : "";
  return `${groundWords(scenario, view, square)}. ${who}${plan ? planWords(plan) : ""}`;
}

export function inWords({ scenario, view }: Position<FrontierScenario, FrontierView>): Passage[] {
  const armies = SIDES.map((side) => ({
    heading: scenario.sides[side],
    lines: [
      ...view.pieces
        .filter((piece) => piece.side === side)
        .map((piece) => `${piece.square}: ${pieceWords(piece)}; ${statistics(piece)}.`),
      ...view.waiting
        .filter((piece) => piece.side === side)
        .map(({ name, due, squares }) => `${name}: due in sequence ${due}, at ${squares[0]}.`),
    ],
  }));
  const alike = new Map<string, Square[]>();
  for (const { square } of scenario.ground) {
    const features = featuresAt(scenario, view, square);
    if (features) alike.set(features, [...(alike.get(features) ?? []), square]);
  }
  const ground = [
    `${scenario.width} by ${scenario.height} ${gridOf(scenario).cells}. Letters run east and numbers north, from a1.${gridOf(scenario).lie}`,
    ...[...alike].map(([features, squares]) => `${capital(features)}: ${squares.join(", ")}.`),
  ];
  return [
    ...armies,
    {
      heading: "Objectives",
      lines: view.objectives.map(({ square }) => `${groundWords(scenario, view, square)}.`),
    },
    { heading: "The ground", lines: ground },
  ];
}
