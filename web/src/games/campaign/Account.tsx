// What an attack came to.

import type { Scenario, Side, Step } from "../../engine/types";
import { opponentOf } from "../../table/setup";
import { SideMark } from "../../ui/SideMark";
import { inWords, NO_FORCE, named } from "../marnon/force";
import type { Force, MarnonScenario, Troops } from "../marnon/types";
import type { Outcome } from "./battles";
import type { BattleEnds, CampaignEvent } from "./types";

/** The battle that has just ended, until the next decision that is not one of its retreats. */
export function latestBattle(steps: Step[], place: number): BattleEnds | undefined {
  for (let index = place - 1; index >= 0; index--) {
    const step = steps[index] as Step<CampaignEvent> | undefined;
    const ended = step?.events.find((event) => event.type === "battleEnds");
    if (ended || !["retreat", "surrender", "note", "rename"].includes(step?.verb ?? "")) return ended;
  }
  return undefined;
}

const HOW = { fought: "", table: ", on a real table", dice: ", by the dice" };

interface Props {
  title: string;
  battle: Outcome;
  scenario: Scenario;
  heading: "h2" | "h3";
}

export function Account({ title, battle, scenario, heading: Heading }: Props) {
  const part = (side: Side, verb: string, force: Force, losses: Troops) => (
    <li>
      <SideMark side={side} /> <b>{scenario.sides[side]}</b> {verb} with{" "}
      {inWords(named(scenario as MarnonScenario, side, force))}, and lost{" "}
      {inWords({ ...NO_FORCE, ...losses }) || "nothing"}.
    </li>
  );
  const outcome = battle.side === battle.attacker ? "carried the field" : "held the field";
  return (
    <div class="battle-account">
      <Heading>{title}</Heading>
      <p>
        {battle.side && scenario.sides[battle.side]} {outcome}
        {battle.routed && ", and routed the attackers"}
        {HOW[battle.how]}.
      </p>
      <ul class="bare-list">
        {part(battle.attacker, "attacked", battle.attackers, battle.attackerLosses)}
        {part(opponentOf(battle.attacker), "defended", battle.defenders, battle.defenderLosses)}
      </ul>
    </div>
  );
}

export const accountOf = (event: CampaignEvent, scenario: Scenario) =>
  event.type === "battleEnds" && (
    <Account battle={event} title={event.title} scenario={scenario} heading="h2" />
  );
