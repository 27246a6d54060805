// What is kept from the people at a screen until the game ends: the other side's orders, and surprises.
import type { Position } from "../engine/engine";
import type { GameEvent, Scenario, Side, Step, View } from "../engine/types";
import { games } from "../shell/games";
import { type Seating, seatingOf } from "./seating";
import { SIDES } from "./setup";

/** The sides whose secrets are kept, besides the scenario's own. Null if everything is shown. */
export type Secrecy = readonly Side[] | null;

/** An umpire sees everything, and so does someone who watches the computer play itself. */
export function secrecyAt({ seats, umpiring }: Seating, over = false): Secrecy {
  if (over || umpiring || SIDES.every((side) => seats[side].kind === "computer")) return null;
  return SIDES.filter((side) => seats[side].kind !== "human");
}

/** For a game that has left its table, and says in its file who plays. */
export function secrecyOf(file: string, over: boolean): Secrecy {
  const seating = seatingOf(file);
  return seating ? secrecyAt(seating, over) : null;
}

export function scenarioUnder<S extends Scenario>(secrecy: Secrecy, scenario: S): S {
  if (!secrecy) return scenario;
  const open = <T>(side: Side, items: T[]) => (secrecy.includes(side) ? [] : items);
  const known = {
    ...scenario,
    orders: { red: open("red", scenario.orders.red), blue: open("blue", scenario.orders.blue) },
    events: scenario.events?.filter(({ surprise }) => !surprise),
    groundChanges: scenario.groundChanges.filter(
      ({ name }) => !scenario.events?.some((event) => event.surprise && event.name === name),
    ),
    choices: scenario.choices.map((choice) => (choice.surprise ? { ...choice, results: [] } : choice)),
  };
  return (games.get(scenario.game)?.conceal?.scenario(known, secrecy) ?? known) as S;
}

export const viewUnder = <V extends View>(secrecy: Secrecy, view: V) =>
  ((secrecy && games.get(view.game)?.conceal?.view(view, secrecy)) ?? view) as V;

export const positionUnder = (secrecy: Secrecy, { scenario, view }: Position): Position => ({
  scenario: scenarioUnder(secrecy, scenario),
  view: viewUnder(secrecy, view),
});

/** A roll for a side's surprise has a `text` that gives nothing away, and a `fullText` for those in the secret. */
type Guarded = GameEvent & { surprise?: boolean; fullText?: string };

export function stepUnder(secrecy: Secrecy, step: Step): Step {
  const guarded = (event: Guarded) => event.surprise && event.fullText;
  if (!step.events.some(guarded)) return step;
  const told = (event: Guarded): GameEvent[] => {
    const text = guarded(event);
    if (!text) return [event];
    return event.side && secrecy?.includes(event.side) ? [] : [{ ...event, text }];
  };
  return { ...step, events: step.events.flatMap(told) };
}
