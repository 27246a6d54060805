// The position part of the way through a step: the one before it, with the events so far laid over it.

import { common, isEmpty, minus, plus } from "../force";
import type { AreaId, AreaView, Force, MarnonEvent, MarnonView } from "../types";

const DURATION: Partial<Record<MarnonEvent["type"], number>> = {
  initiative: 1100,
  activations: 900,
  march: 600,
  attack: 1000,
  dice: 1500,
  losses: 800,
  retreat: 650,
  enter: 650,
  repulse: 700,
  capture: 700,
  works: 600,
  bridge: 600,
  funds: 900,
  reinforcement: 900,
  raise: 300,
};

export const duration = (event: MarnonEvent) => DURATION[event.type] ?? 0;

function withPools(area: AreaView, fresh: Force, spent: Force): AreaView {
  const all = plus(fresh, spent);
  return { ...area, ...all, fresh, spent, side: isEmpty(all) ? null : area.side };
}

/** Takes from one pool, and what that lacks from the other. */
function take(area: AreaView, force: Force, first: "fresh" | "spent"): AreaView {
  const rest = minus(force, area[first]);
  const [fromFresh, fromSpent] = first === "fresh" ? [force, rest] : [rest, force];
  return withPools(area, minus(area.fresh, fromFresh), minus(area.spent, fromSpent));
}

/** `landed` is false while the event is on show, when its figures are drawn in flight. */
function apply(view: MarnonView, event: MarnonEvent, landed: boolean): MarnonView {
  let { areas } = view;
  const change = (id: AreaId, how: (area: AreaView) => AreaView) => {
    areas = areas.map((area) => (area.id === id ? how(area) : area));
  };
  const put = (id: AreaId, force: Force, spent: boolean) =>
    change(id, (area) => {
      const ours = { ...area, side: event.side };
      return spent
        ? withPools(ours, area.fresh, plus(area.spent, force))
        : withPools(ours, plus(area.fresh, force), area.spent);
    });
  const movers = event.side === view.mover;
  if (event.type === "march" || event.type === "enter" || event.type === "retreat") {
    change(event.from, (area) =>
      take(area, event.force, event.type === "march" && !event.onward ? "fresh" : "spent"),
    );
    if (landed) put(event.to, event.force, movers);
  }
  if (event.type === "losses") {
    change(event.area, (area) =>
      area.side === event.side ? take(area, common(event.force, area), "spent") : area,
    );
  }
  if ((event.type === "raise" || event.type === "reinforcement") && landed)
    put(event.area, event.force, false);
  if (event.type === "capture") change(event.area, (area) => ({ ...area, holder: event.side }));
  if (event.type === "works")
    change(event.area, (area) => ({ ...area, works: event.stage, fortified: event.fortified }));
  if (event.type === "bridge") return { ...view, bridges: [...view.bridges, [event.from, event.to]] };
  return { ...view, areas };
}

export function stage(view: MarnonView, shown: MarnonEvent[]): MarnonView {
  return shown.reduce((sofar, event, n) => apply(sofar, event, n < shown.length - 1), view);
}

/** Where the eye should be. */
export function sceneOf(event: MarnonEvent): AreaId | null {
  return "to" in event ? event.to : "area" in event ? event.area : null;
}
