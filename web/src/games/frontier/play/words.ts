// Squares, pieces and plans in words, for the panel and for a screen reader.
import type { Position } from "../../../engine/engine";
import type { Passage } from "../../../shell/games";
import { SIDES } from "../../../table/setup";
import { capital, count, percent } from "../../../ui/format";
import { beside, facingsOf, gridOf, groundAt } from "../map/geometry";
import type {
  Arrival,
  BattleOdds,
  Edge,
  Exhaustion,
  FrontierScenario,
  FrontierView,
  Piece,
  Square,
  Targets,
  TerrainEffects,
  Unit,
} from "../types";
import { harmToAttacker, harmToDefender, harmWords, isPlainBattle } from "./harm";
import type { Plan } from "./plans";

export const troopName = (unit: Unit) => capital(unit.troop.replaceAll("-", " "));

/** Its strength is told as full unless the piece says otherwise. */
export function statistics(unit: Unit & { strength?: number }): string {
  const { move, power, usesPower, range, shootRange, fullStrength, strength } = unit;
  const figures = [
    `move ${move}`,
    usesPower && `power ${power}`,
    shootRange > 0 ? `shoots ${shootRange}` : range > 0 && `range ${range}`,
    fullStrength > 1 && `strength ${strength === undefined ? "" : `${strength} of `}${fullStrength}`,
  ];
  return figures.flatMap((figure) => (figure ? figure.replaceAll(" ", "\u00a0") : [])).join(", ");
}

function comingWords({ due, needs, chance, entries }: Arrival): string {
  const when =
    needs > 1 ? `from sequence ${due}, on ${needs}+ (${percent(chance)} a turn)` : `due in sequence ${due}`;
  const where = entries.map(
    ({ squares, scores }) => `${squares[0]}${entries.length > 1 ? ` on ${scores}` : ""}`,
  );
  return `${when}, at ${where.join(" or ")}`;
}

/** A line for each arrival, or for the pieces of a column that come together. */
export function arrivalLines(waiting: Arrival[]) {
  const keyOf = (arrival: Arrival) =>
    arrival.column ? `${arrival.column} ${comingWords(arrival)}` : arrival.id;
  return waiting.flatMap((arrival) => {
    const together = waiting.filter((other) => keyOf(other) === keyOf(arrival));
    const names = together.map(({ name }) => name).join(", ");
    const who = arrival.column ? `${capital(arrival.column.replaceAll("-", " "))} (${names})` : names;
    return together[0] === arrival ? { side: arrival.side, text: `${who}: ${comingWords(arrival)}.` } : [];
  });
}

export function exhaustionWords({ lost, limit, exhausted }: Exhaustion): string {
  if (exhausted) return "exhausted";
  return lost >= limit ? "about to be exhausted" : `${limit - lost} more strength to lose`;
}

function edgeWords(scenario: FrontierScenario, square: Square, edges: Edge[], name: string): string {
  const along = facingsOf(scenario).filter((facing) => {
    const other = beside(scenario, square, facing);
    return other && edges.some((edge) => edge.includes(square) && edge.includes(other));
  });
  return along.length > 0 ? `${name} to the ${along.join(" and ")}` : "";
}

function featuresAt(scenario: FrontierScenario, view: FrontierView, square: Square): string {
  const ground = groundAt(scenario, square);
  const objective = view.objectives.find((each) => each.squares.includes(square));
  const words = [
    scenario.labels.find((label) => label.square === square)?.text ?? objective?.label,
    ground?.blocked && "impassable",
    ground?.level && `hill, level ${ground.level}`,
    ground?.wood && "wood",
    ground?.town && "town",
    ground?.river && "river",
    ...(ground?.terrain.map((name) => name.replaceAll("-", " ")) ?? []),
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

/** What house rules say of the ground there, as sentences. */
export function effectsAt(scenario: FrontierScenario, { effects }: TerrainEffects, square: Square): string {
  const ground = groundAt(scenario, square);
  const usual = (["wood", "town", "river"] as const).filter((name) => ground?.[name]);
  const names = [...usual, ...(ground?.level ? ["hill"] : []), ...(ground?.terrain ?? [])];
  const sentences = [...new Set(names.flatMap((name) => effects[name] ?? []))];
  const objective = scenario.objectives.find(({ squares }) => squares.includes(square));
  if (objective?.rule) sentences.push(objective.rule);
  return sentences.length > 0 ? `. ${sentences.join(" ")}` : "";
}

function pieceWords(piece: Piece): string {
  const words = [
    piece.name,
    piece.named && troopName(piece).toLowerCase(),
    `facing ${piece.facing}`,
    piece.inContact && "in contact",
    piece.strength < piece.fullStrength && `down to ${piece.strength} strength`,
    piece.pinned && "pinned",
    piece.hit && "hit",
    piece.canAct && "can act",
  ];
  return words.filter(Boolean).join(", ");
}

function battleWords(odds: BattleOdds): string {
  if (!isPlainBattle(odds)) return `${harmWords(harmToDefender(odds))} ${harmWords(harmToAttacker(odds))}`;
  const { attacker, defender, attackerPower, defenderPower, attackerLost, defenderLost } = odds;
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
  if (plan.kind === "shoot")
    return `Enter shoots at ${plan.odds.defender.square}. ${harmWords(harmToDefender(plan.odds))}`;
  if (plan.kind !== "move")
    return plan.kind === "rally" ? `Enter rallies ${plan.piece.name}.` : `Enter retreats to ${plan.square}.`;
  return `Enter moves ${plan.piece.name} to ${plan.destination.square}, facing ${plan.facing}. ${plan.odds ? battleWords(plan.odds) : ""}`;
}

/** To follow the cursor's words, with a piece that shoots in hand. */
export function shootingWords(targets: Targets | null, whyNot: string | undefined): string {
  if (whyNot) return ` No shot: ${whyNot}.`;
  const squares = targets?.now ? targets.targets.map(({ odds }) => odds.defender.square) : [];
  return squares.length > 0 ? ` From ${targets?.piece.square} it can shoot at ${squares.join(", ")}.` : "";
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
  const odds = view.blinds
    .find(({ name }) => name === piece?.troop)
    ?.rows.flatMap(({ result, chance }) => (chance > 0 ? `${result} ${percent(chance)}` : []));
  return `${groundWords(scenario, view, square)}. ${who}${odds ? `It may be: ${odds.join(", ")}. ` : ""}${plan ? planWords(plan) : ""}`;
}

export function inWords({ scenario, view }: Position<FrontierScenario, FrontierView>): Passage[] {
  const armies = SIDES.map((side) => ({
    heading: scenario.sides[side],
    lines: [
      ...view.pieces
        .filter((piece) => piece.side === side)
        .map((piece) => `${piece.square}: ${pieceWords(piece)}; ${statistics(piece)}.`),
      ...arrivalLines(view.waiting).flatMap((line) => (line.side === side ? line.text : [])),
      ...(view.activations !== null && view.mover === side
        ? [`${count(view.activations, "activation")} left.`]
        : []),
      ...(view.exhaustion[side] ? [`Exhaustion: ${exhaustionWords(view.exhaustion[side])}.`] : []),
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
      lines: view.objectives.map(({ square, rule }) =>
        `${groundWords(scenario, view, square)}. ${rule}`.trim(),
      ),
    },
    { heading: "The ground", lines: ground },
  ];
}
