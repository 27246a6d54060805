// Actions as data, so that nothing in the page need read their notation.
import type { Game } from "./engine";
import { EngineError } from "./wasm";

/** What every game answers to the question `action ACTION`. A game may add keys of its own. */
export interface ActionData {
  verb: string;
  /** The squares or areas that it concerns: where it starts from, and then where it goes or aims. */
  places: string[];
}

/** Null if the engine refuses, as when a step has just overtaken the picture, or it is inside a battle. */
export function tryAsk<Answer>(game: Game, question: string): Answer | null {
  try {
    return game.ask<Answer>(question);
  } catch (error) {
    if (error instanceof EngineError) return null;
    throw error;
  }
}

export const actionData = <A extends ActionData = ActionData>(game: Game, action: string) =>
  tryAsk<A>(game, `action ${action}`);
