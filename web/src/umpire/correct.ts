// Putting right a real die that was mistyped.
import type { Engine, Game } from "../engine/engine";
import type { Side, Step } from "../engine/types";

export interface Throw {
  /** Its place in the record. */
  index: number;
  faces: number[];
  throwers: Side[];
}

/** The program may have thrown for the other side since, but not for long. */
const ROLLS_SEARCHED = 8;

/** The latest roll that has a real die in it. */
export function latestThrow(
  engine: Engine,
  file: string,
  steps: Step[],
  realDice: Side[],
): Throw | undefined {
  const rolls = steps.filter(({ kind }) => kind === "roll").slice(-ROLLS_SEARCHED);
  return engine.read(file, (game) => {
    for (const roll of rolls.reverse()) {
      game.seek(roll.index);
      const { throwers } = game.view();
      if (throwers.some((side) => realDice.includes(side)))
        return { index: roll.index, faces: roll.faces, throwers };
    }
    return undefined;
  });
}

/** Whether a step could be played again, as the same side's. */
function replay(game: Game, step: Step, throwers: Side[]): boolean {
  const view = game.view();
  if (step.kind === "decision" && view.toAct !== step.side) return false;
  if (step.kind === "roll" && view.throwers.join() !== throwers.join()) return false;
  try {
    game.play(step.line);
    return true;
  } catch {
    return false;
  }
}

/** The game with other faces in one roll. Later steps are kept until one no longer fits, so no die is thrown anew
    that need not be. */
export function corrected(
  engine: Engine,
  file: string,
  index: number,
  faces: number[],
): { file: string; dropped: number } {
  return engine.read(file, (game) => {
    const later = game.log(index + 1).map((step) => {
      game.seek(step.index);
      return { step, throwers: game.view().throwers };
    });
    game.seek(index);
    game.rewind();
    game.play(`roll ${faces.join(" ")}`);
    const misfit = later.findIndex(({ step, throwers }) => !replay(game, step, throwers));
    return { file: game.save(), dropped: misfit < 0 ? 0 : later.length - misfit };
  });
}
