// What a click on a square would order. The engine says what is legal; this only picks among its answers.
import { tryAsk } from "../../../engine/actions";
import type { Game } from "../../../engine/engine";
import type {
  BattleOdds,
  Battles,
  Destination,
  Facing,
  FacingChoice,
  Field,
  FireOdds,
  PlacedUnit,
  Preview,
  Reach,
  ShootOdds,
  Square,
  SquareChoice,
  Targets,
} from "../types";
import { harmToAttacker, harmToDefender, weightOf } from "./harm";

export interface MovePlan {
  kind: "move";
  action: string;
  piece: PlacedUnit;
  destination: Destination;
  facing: Facing;
  /** The battle that it would bring. */
  odds: BattleOdds | null;
  compulsory: boolean;
}

export type Plan =
  | MovePlan
  | { kind: "fire"; action: string; odds: FireOdds }
  | { kind: "attack"; action: string; odds: BattleOdds }
  | { kind: "shoot"; action: string; odds: ShootOdds }
  | (SquareChoice & { kind: "retreat" | "rally"; piece: PlacedUnit; odds: null });

function movePlan(game: Game, piece: PlacedUnit, destination: Destination, choice: FacingChoice): MovePlan {
  const { action, facing, faces } = choice;
  const preview = faces ? tryAsk<Preview>(game, `preview ${action}`) : null;
  return {
    kind: "move",
    action,
    piece,
    destination,
    facing,
    odds: preview?.odds ?? null,
    compulsory: preview?.compulsory ?? false,
  };
}

const promise = ({ odds }: MovePlan) =>
  odds ? weightOf(harmToDefender(odds)) - weightOf(harmToAttacker(odds)) : -2;

/** A move to the square; or, if an enemy stands there, the move that attacks it at the best odds. */
export function planMove(game: Game, reach: Reach, square: Square, facing: Facing | null): MovePlan | null {
  const destination = reach.destinations.find((each) => each.square === square);
  if (destination) {
    // Pointing at the piece itself orders nothing until a facing is chosen.
    const usual = square === reach.piece.square ? null : destination.facing;
    const facingOf = (wanted: Facing | null) =>
      destination.facings.find((choice) => choice.facing === wanted);
    const choice = facingOf(facing) ?? facingOf(usual);
    return choice ? movePlan(game, reach.piece, destination, choice) : null;
  }
  const charges = reach.destinations.flatMap((each) =>
    each.facings
      .filter(({ faces }) => faces === square)
      .map((choice) => movePlan(game, reach.piece, each, choice)),
  );
  const order = (a: MovePlan, b: MovePlan) =>
    promise(b) - promise(a) || a.destination.path.length - b.destination.path.length;
  return charges.sort(order)[0] ?? null;
}

export function planFire(game: Game, field: Field, square: Square | null): Plan | null {
  const action = field.squares.find((each) => each.square === square)?.action;
  return action ? { kind: "fire", action, odds: game.odds<FireOdds>(action) } : null;
}

export function planShot(targets: Targets | null, square: Square | undefined): Plan | null {
  const target = targets?.now && targets.targets.find(({ odds }) => odds.defender.square === square);
  return target ? { kind: "shoot", ...target } : null;
}

/** The shot that stands to do most harm. */
export function bestShot(targets: Targets["targets"]): Targets["targets"][number] | undefined {
  const harm = ({ odds }: { odds: ShootOdds }) => weightOf(harmToDefender(odds));
  return targets.toSorted((a, b) => harm(b) - harm(a))[0];
}

export const planChoice = (
  kind: "retreat" | "rally",
  piece: PlacedUnit,
  choice: SquareChoice | undefined,
): Plan | null => (choice ? { kind, piece, odds: null, ...choice } : null);

/** The attack that the piece on the square leads, or else one against it. */
export function planAttack(battles: Battles["battles"], square: Square | null): Plan | null {
  const battle =
    battles.find(({ odds }) => odds.attacker.square === square) ??
    battles.find(({ odds }) => odds.defender.square === square);
  return battle ? { kind: "attack", action: battle.action, odds: battle.odds } : null;
}
