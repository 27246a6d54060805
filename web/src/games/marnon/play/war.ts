// What every part of the playing screen is given, and small questions about it.

import type { Side } from "../../../engine/types";
import { EngineError } from "../../../engine/wasm";
import type { PlayProps } from "../../../shell/games";
import { capital } from "../../../ui/format";
import type { WarScenario } from "../map/survey";
import type { AreaId, MarnonEvent, MarnonView } from "../types";

export type War = PlayProps<WarScenario, MarnonView, MarnonEvent>;

/** For parts that are also shown with no game in play. */
export type Theatre = Pick<War, "scenario">;

export const nameOf = ({ scenario }: Theatre, id: AreaId) =>
  scenario.areas.find((area) => area.id === id)?.name ?? id;

/** The engine's messages have no capital and no full stop. */
export const sentence = (message: string) => `${capital(message)}.`;

/** The engine may be a step ahead of the board, or inside a battle. It then refuses, and this gives null. */
export function ask<Answer>({ table }: War, question: string): Answer | null {
  try {
    return table.game.ask<Answer>(question);
  } catch (error) {
    if (error instanceof EngineError) return null;
    throw error;
  }
}

/** The events of the step being animated, up to and including the one on show. */
export const shownEvents = ({ playing }: War): MarnonEvent[] =>
  playing?.step.events.slice(0, playing.at + 1) ?? [];

/** The side that is raising at this screen, also while a new figure is shown, so that its controls stay put. */
export function raiser({ view: { phase, mover }, table }: War): Side | null {
  const here = mover && table.seats.value[mover].kind === "human" && !table.browsing.value;
  return phase === "raising" && here ? mover : null;
}
