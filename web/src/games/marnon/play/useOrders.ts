// What the player has picked up, where it may go, and what a click on the map then does.

import { useMemo, useState } from "preact/hooks";
import { tryAsk } from "../../../engine/actions";
import { kindsIn, notation, one } from "../force";
import type { Group } from "../groups";
import type {
  AreaId,
  Barred,
  Force,
  ForceAnswer,
  Kind,
  Odds,
  RaiseAnswer,
  Reach,
  Retreat,
  Task,
} from "../types";
import { nameOf, raiser, sentence, type War } from "./war";

/** What can be given an order: a leader with his corps, or one figure that has no leader. */
export interface Unit {
  area: AreaId;
  force: Force;
  /** The tray that it stands on. */
  group: Group;
  /** The leader's name, or `1inf`, which no name can be. */
  key: string;
}

export interface Target {
  area: AreaId;
  kind: "march" | "attack" | "retreat";
  route: AreaId[];
  actions: string[];
  cost: number;
  odds: Odds | null;
}

export interface Orders {
  /** Every unit that could be activated now. */
  units: Unit[];
  unit: Unit | null;
  /** What the engine says of `unit`. */
  answer: ForceAnswer | null;
  /** No unit is picked, and a mounted force may take its second step. */
  riding: boolean;
  /** It may, but the player has told it to halt. */
  halted: boolean;
  /** A hint or a lesson has it ride on, so it is not to be halted. */
  urgedOn: boolean;
  targets: Target[];
  /** What an engineer beside the picked unit could do. */
  tasks: Task[];
  /** The kind of figure that is to retreat. */
  retreating: Kind | null;
  towns: RaiseAnswer["towns"];
  town: RaiseAnswer["towns"][number] | null;
  /** The area under the mouse or the keyboard's cursor, or last tapped, and the target there. */
  pointed: AreaId | null;
  aimed: Target | null;
  /** The attack on offer: the one aimed at, or else the one that the mouse left for the panel. */
  attack: Target | null;
  /** Why the last click did nothing. */
  remark: string | null;
  point(area: AreaId | null): void;
  /** The mouse is over an area. Once it is `still` there, an attack on it replaces the one that was on offer. */
  keep(area: AreaId, still: boolean): void;
  pick(unit: Unit | null): void;
  rideOn(): void;
  chooseRetreating(kind: Kind): void;
  /** A click on an area, perhaps on one of its trays, and perhaps on one kind of figure there. */
  press(area: AreaId, group?: Group, kind?: Kind): void;
  send(actions: string[]): Promise<void>;
}

/** All of this is forgotten when the position changes. */
interface Hand {
  picked?: { area: AreaId; key: string } | null;
  kind?: Kind;
  remark?: string;
  kept?: AreaId;
}

function unitsOn(group: Group): Unit[] {
  const { area, force } = group;
  const [leader] = force.leaders;
  if (leader) return [{ area, force, group, key: leader }];
  return kindsIn(force).map((kind) => ({ area, force: one(kind), group, key: notation(one(kind)) }));
}

/** The engine lists the direct way to an area first, and that is the one taken. */
function reachable(from: AreaId, reach: Reach[]): Target[] {
  return reach
    .filter(({ to }, n) => to !== from && reach.findIndex((other) => other.to === to) === n)
    .map(({ to, via, actions, cost, odds }) => ({
      area: to,
      kind: odds ? "attack" : "march",
      route: via ? [from, via, to] : [from, to],
      actions,
      cost,
      odds,
    }));
}

function refuges({ from, choices }: Retreat, kind: Kind | null): Target[] {
  return choices.flatMap(({ refuge: area, kind: going, action }) =>
    area && going === kind
      ? { area, kind: "retreat", route: [from, area], actions: [action], cost: 0, odds: null }
      : [],
  );
}

function whyNot(war: War, area: AreaId, barred: Barred[], group?: Group): string | undefined {
  if (war.view.retreat) return `${nameOf(war, area)} is no refuge. Choose one of the marked areas.`;
  if (group?.spent) return "These figures have had their activation, and are spent for this turn.";
  const reason = barred.find(({ to }) => to === area)?.reason;
  return reason && sentence(reason);
}

/** What the engine allows with what is in hand. */
function useChoices(war: War, groups: Group[][], hand: Hand) {
  const { view, deciding } = war;
  const activating = !!deciding && view.phase === "activations";
  const ours = activating && view.activations > 0 ? groups.flat() : [];
  const units = ours.filter(({ side, spent }) => side === deciding && !spent).flatMap(unitsOn);
  const unit = units.find(({ area, key }) => area === hand.picked?.area && key === hand.picked.key) ?? null;
  const question = unit && `force ${unit.area} ${notation(unit.force)}`;
  const answer = useMemo(
    () => (question ? tryAsk<ForceAnswer>(war.table.game, question) : null),
    [question, view],
  );
  const tasks = useMemo(
    () => (unit?.force.eng && tryAsk<ForceAnswer>(war.table.game, `force ${unit.area} 1eng`)?.tasks) || [],
    [question, view],
  );
  const raising = raiser(war) !== null;
  const towns = useMemo(
    () => (raising && tryAsk<RaiseAnswer>(war.table.game, "raise")?.towns) || [],
    [raising, view],
  );
  const onward = activating && !unit ? view.onward : null;
  const urgedOn = !!onward?.reach.some(({ actions }) => actions[0] === war.suggestion);
  const ride = hand.picked === undefined || urgedOn ? onward : null;
  const retreating = hand.kind ?? view.retreat?.choices[0]?.kind ?? null;
  const moves = unit
    ? reachable(unit.area, answer?.reach ?? [])
    : ride
      ? reachable(ride.from, ride.reach)
      : [];
  const targets = deciding && view.retreat ? refuges(view.retreat, retreating) : moves;
  return {
    units,
    unit,
    answer,
    tasks,
    towns,
    retreating,
    targets,
    riding: !!ride,
    halted: !!onward && !ride,
    urgedOn,
    barred: (answer ?? ride)?.barred ?? [],
  };
}

export function useOrders(war: War, groups: Group[][]): Orders {
  const { view, deciding, table } = war;
  const [held, hold] = useState({ view, hand: {} as Hand });
  const [pointed, point] = useState<AreaId | null>(null);
  const [lastTown, chooseTown] = useState<AreaId | null>(null);
  // To pick another division for it does not put the unit down.
  const since = table.steps.value.slice(held.view.step, view.step);
  const hand =
    held.view === view || (since.length > 0 && since.every(({ verb }) => verb === "pick")) ? held.hand : {};
  const choices = useChoices(war, groups, hand);
  const { units, unit, targets, towns } = choices;
  const setHand = (next: Hand) => hold({ view, hand: next });
  const pick = (next: Unit | null) => setHand({ picked: next });
  const chooseRetreating = (kind: Kind) => setHand({ kind });

  const attackOn = (area?: AreaId | null) => targets.find((target) => target.area === area && target.odds);

  // It may be called late, so it starts from the hand as it then is.
  function keep(area: AreaId, still: boolean) {
    if (!attackOn(area) || (!still && hand.kept)) return;
    hold((now) => {
      const current = now.view === view ? now.hand : hand;
      return current.picked === hand.picked ? { view, hand: { ...current, kept: area } } : now;
    });
  }

  async function send(actions: string[]) {
    if (!deciding) return;
    for (const action of actions) if (!(await table.act(action))) return;
  }

  /** A tray picks its own unit. The ground picks each unit there in turn, and then none. */
  function pickAt(area: AreaId, group?: Group, kind?: Kind): boolean {
    const here = units.filter((other) => other.area === area && (!group || other.group === group));
    const exact = kind && here.find(({ force }) => force[kind]);
    if (here.length) pick((exact && exact !== unit ? exact : here[here.indexOf(unit as Unit) + 1]) ?? null);
    return here.length > 0;
  }

  function press(area: AreaId, group?: Group, kind?: Kind) {
    point(area);
    if (!deciding) return;
    if (view.phase === "raising") return chooseTown(area);
    if (group && pickAt(area, group, kind)) return;
    const swaps = area === view.retreat?.from && kind !== choices.retreating;
    if (kind && swaps && view.retreat?.choices.some((choice) => choice.kind === kind))
      return chooseRetreating(kind);
    const target = targets.find((other) => other.area === area);
    // A finger cannot hover, so its first tap on an enemy only shows the odds.
    if (target) return void (target.odds && pointed !== area ? null : send(target.actions));
    if (area === view.onward?.from && group?.spent) return setHand(choices.riding ? { picked: null } : {});
    if (pickAt(area)) return;
    const remark = whyNot(war, area, choices.barred, group);
    setHand(remark ? { ...hand, remark } : { picked: null });
  }

  const usable = towns.filter(({ problem }) => !problem);
  return {
    ...choices,
    town: towns.find(({ area }) => area === lastTown) ?? (usable.length === 1 ? usable[0] : null) ?? null,
    pointed,
    aimed: targets.find(({ area }) => area === pointed) ?? null,
    attack: attackOn(pointed) ?? attackOn(hand.kept) ?? null,
    remark: hand.remark ?? null,
    point,
    keep,
    pick,
    rideOn: () => setHand({}),
    chooseRetreating,
    press,
    send,
  };
}
