// Changes to a war's forces and leaders, as changes to their statements.
import type { Side } from "../../../engine/types";
import { oneLine, type Script } from "../../../features/editor/script";
import { isEmpty, leaderName, notation } from "../force";
import type { AreaId, Force, MapArea, MarnonScenario, Reinforcement } from "../types";
import { setArea } from "./areas";

/** More than a side can have leaders, IDs and names together. */
const NUMERALS = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII".split(" ");

export function setForce(script: Script, id: AreaId, side: Side, force: Force): void {
  const statements = isEmpty(force) ? [] : [`place ${side} ${id} ${notation(force)}`];
  script.set(["place", "*", id], statements, ["place", side]);
}

/** A neutral garrison stands only in an area that nobody holds. */
export function setNeutrals(script: Script, { id, terrain }: MapArea, force: Force): void {
  setArea(script, id, terrain, null);
  script.state(["neutral", id], notation(force), ["neutral"], ["place"]);
}

export function nameCountry(script: Script, id: AreaId, name: string): void {
  script.state(["name-neutral", id], name, ["name-neutral"], ["neutral"]);
}

/** Makes these the only arrivals in the area. One with no troops goes. */
export function setArrivals(
  script: Script,
  id: AreaId,
  arrivals: Pick<Reinforcement, "turn" | "side" | "force">[],
): void {
  const bodies = arrivals.flatMap(({ turn, side, force }) =>
    isEmpty(force) ? [] : `arrive ${turn} ${side} ${id} ${notation(force)}`,
  );
  script.set(["arrive", "*", "*", id], bodies, ["arrive"], ["place"]);
}

/** With no name he goes by his ID. */
export function nameLeader(script: Script, side: Side, id: string, name: string): void {
  script.state(["name-leader", side, id], oneLine(name) === id ? null : name, ["name-leader"], ["place"]);
}

/** The numerals that are neither the ID nor the name of any of a side's leaders, in order. */
function freeNumerals(scenario: MarnonScenario, side: Side): string[] {
  const taken = scenario.leaders[side].flatMap((id) => [id, leaderName(scenario, side, id)]);
  return NUMERALS.filter((numeral) => !taken.some((word) => word.toUpperCase() === numeral));
}

export function addLeader(
  script: Script,
  scenario: MarnonScenario,
  { id, force }: MapArea,
  side: Side,
): void {
  setForce(script, id, side, {
    ...force,
    leaders: [...force.leaders, ...freeNumerals(scenario, side).slice(0, 1)],
  });
}

export function removeLeader(script: Script, { id, force }: MapArea, side: Side, leader: string): void {
  setForce(script, id, side, { ...force, leaders: force.leaders.filter((other) => other !== leader) });
  nameLeader(script, side, leader, "");
}

/** The figures in an area change sides with it. Leaders keep their names, and take IDs that their new side has free. */
export function hand(script: Script, scenario: MarnonScenario, area: MapArea, holder: Side | null): void {
  const { id, side, force } = area;
  setArea(script, id, area.terrain, holder);
  if (area.neutral && holder) {
    script.remove(["neutral|name-neutral", id]);
    setForce(script, id, holder, force);
  }
  if (!side || !holder || side === holder) return;
  const free = freeNumerals(scenario, holder);
  const leaders = force.leaders.map((old, index) => {
    const [name, fresh = old] = [leaderName(scenario, side, old), free[index]];
    nameLeader(script, side, old, "");
    if (!NUMERALS.includes(name)) nameLeader(script, holder, fresh, name);
    return fresh;
  });
  setForce(script, id, holder, { ...force, leaders });
}
