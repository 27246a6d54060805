// What every part of the playing screen is given, and small questions about it.

import type { Side } from "../../../engine/types";
import type { PlayProps } from "../../../shell/games";
import { capital } from "../../../ui/format";
import { areaName } from "../force";
import type { AreaId, MarnonEvent, MarnonScenario, MarnonView } from "../types";

export type War = PlayProps<MarnonScenario, MarnonView, MarnonEvent>;

/** For parts that are also shown with no game in play. */
export type WithScenario = Pick<War, "scenario">;

export const nameOf = ({ scenario }: WithScenario, id: AreaId) => areaName(scenario, id);

/** The engine's messages have no capital and no full stop. */
export const sentence = (message: string) => `${capital(message)}.`;

/** The events of the step being animated, up to and including the one on show. */
export const shownEvents = ({ playing }: War): MarnonEvent[] =>
  playing?.step.events.slice(0, playing.at + 1) ?? [];

/** The side that is raising at this screen, also while a new figure is shown, so that its controls stay put. */
export function raiser({ view: { phase, mover }, table }: War): Side | null {
  const here = mover && table.seats.value[mover].kind === "human" && !table.browsing.value;
  return phase === "raising" && here ? mover : null;
}
