// Which figures stand under which leader. The rules keep no such thing, as corps form and split for nothing,
// so it is worked out from the record and from the player's own regroupings.

import type { Side, Step } from "../../engine/types";
import { common, isEmpty, kindsIn, minus, NO_FORCE } from "./force";
import type { AreaId, AreaView, DefaultCorps, Force, MarnonEvent } from "./types";

/** A leader with his troops, or the figures of an area that have no leader. */
export interface Group {
  area: AreaId;
  side: Side;
  force: Force;
  spent: boolean;
}

export interface Regrouping {
  /** The point of the record at which it was made, as `recall` marks it. */
  mark: number;
  side: Side;
  /** With its one leader. */
  force: Force;
}

/** Each leader's corps, by `leaderKey`. */
export type Rosters = Map<string, Force>;

const leaderKey = (side: Side, leader: string | undefined) => `${side} ${leader}`;

function extend(mark: number, line: string): number {
  let next = mark;
  for (let n = 0; n < line.length; n++) next = Math.imul(next ^ line.charCodeAt(n), 16777619);
  return next;
}

class RosterTracker {
  readonly rosters: Rosters = new Map();
  /** The corps that is attacking, whose losses and stragglers are struck off. */
  private attacker: { key: string; from: AreaId } | null = null;

  note(event: MarnonEvent): void {
    if (!event.side) return;
    if (event.type === "march" || event.type === "enter") this.enrol(event.side, event.force);
    if (event.type === "attack") {
      this.enrol(event.attacker, event.attackers);
      this.attacker = { key: leaderKey(event.attacker, event.attackers.leaders[0]), from: event.from };
    }
    if (event.type === "enter" || event.type === "repulse") this.attacker = null;
    if (event.type === "losses") {
      this.strike(event.area, event.force);
      for (const leader of event.force.leaders) this.rosters.delete(leaderKey(event.side, leader));
    }
    if (event.type === "retreat" && event.rout) this.enrol(event.side, event.force);
    if (event.type === "retreat" && !event.rout && event.to !== event.from)
      this.strike(event.from, event.force);
  }

  /** A leader who rides off alone is free to take up whatever he finds. */
  private enrol(side: Side, force: Force): void {
    if (force.leaders.length !== 1) return;
    const key = leaderKey(side, force.leaders[0]);
    if (kindsIn(force).length) this.rosters.set(key, force);
    else this.rosters.delete(key);
  }

  private strike(area: AreaId, gone: Force): void {
    if (this.attacker?.from !== area) return;
    const corps = this.rosters.get(this.attacker.key);
    if (corps) this.rosters.set(this.attacker.key, minus(corps, gone));
  }
}

/**
 * Each corps as it last marched or was last regrouped, and a mark for the end of these steps. A regrouping
 * counts only in a record that passes through its mark, so undo, replay and other games leave it aside.
 */
export function recall(title: string, steps: Step<MarnonEvent>[], regroupings: Regrouping[]) {
  const tracker = new RosterTracker();
  let mark = extend(1, title);
  for (const step of steps) {
    for (const event of step.events) tracker.note(event);
    mark = extend(mark, step.line);
    for (const { mark: made, side, force } of regroupings) {
      if (made === mark) tracker.rosters.set(leaderKey(side, force.leaders[0]), force);
    }
  }
  return { rosters: tracker.rosters, mark };
}

/** Shares out an area's figures: first to the corps that are remembered, then as the engine proposes. */
export function groupsIn(area: AreaView, rosters: Rosters, proposed: DefaultCorps[]): Group[] {
  const { id, side } = area;
  if (!side) return [];
  const remembered = (leader: string) => rosters.get(leaderKey(side, leader));
  // The engine's best corps goes to the first leader who has none in mind, and not to one who has just come.
  const wanted = (leader: string, all: Force) => {
    const offers = all.leaders.flatMap(
      (name) => proposed.find((corps) => corps.side === side && corps.leader === name)?.force ?? NO_FORCE,
    );
    const rank = all.leaders.filter((name) => !remembered(name)).indexOf(leader);
    return remembered(leader) ?? { ...(offers[rank] ?? NO_FORCE), leaders: [leader] };
  };
  return [false, true].flatMap((spent) => {
    const all = spent ? area.spent : area.fresh;
    const corps = new Map<string, Force>();
    let left = all;
    for (const leader of [
      ...all.leaders.filter(remembered),
      ...all.leaders.filter((name) => !remembered(name)),
    ]) {
      const force = common(wanted(leader, all), left);
      corps.set(leader, force);
      left = minus(left, force);
    }
    const forces = [...all.leaders.map((leader) => corps.get(leader) as Force), left];
    return forces.filter((force) => !isEmpty(force)).map((force) => ({ area: id, side, force, spent }));
  });
}

/** All of an area's figures together, for a picture that knows nothing of corps. */
export function ungrouped({ id, side, fresh, spent }: AreaView): Group[] {
  if (!side) return [];
  const groups = [fresh, spent].map((force) => ({ area: id, side, force, spent: force === spent }));
  return groups.filter(({ force }) => !isEmpty(force));
}
