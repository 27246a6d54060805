// One side's battles in a turn, in prose.

import { cutAt, listed, ofType, oneOf, spelt } from "../../../features/report/phrases";
import { SIDES } from "../../../table/setup";
import { capital, percent } from "../../../ui/format";
import { isPlainBattle } from "../play/harm";
import type { BattleOdds, FrontierEvent, FrontierScenario, PlacedUnit } from "../types";
import { tellAftermath } from "./aftermath";
import { harmClauses } from "./harm";
import { nameOf, namesOf, whereIs } from "./names";

const MOST_TOLD = 3;
/** An outcome no likelier than this is worth a remark. */
const UPSET = 0.12;

interface Fight {
  odds: BattleOdds;
  outcome: keyof BattleOdds["outcomes"];
  fallen: PlacedUnit[];
  advanced: boolean;
  /** Under house rules, where more can happen than a piece's fall: all that did. */
  harm: string[] | null;
  /** Sentences on what followed from it. */
  aftermath: string[];
}

function fightsIn(scenario: FrontierScenario, events: FrontierEvent[]): Fight[] {
  return cutAt(events, ({ type }) => type === "attack").flatMap((part): Fight[] => {
    const [[attack], [melee]] = [ofType(part, "attack"), ofType(part, "melee")];
    if (!attack || !melee) return [];
    const { attacker, defender } = melee;
    const fell = ({ id }: PlacedUnit) => ofType(part, "removal").some(({ piece }) => piece.id === id);
    const [attackerLost, defenderLost] = [fell(attacker), fell(defender)];
    const outcomes = defenderLost ? (["win", "both"] as const) : (["neither", "loss"] as const);
    return [
      {
        odds: attack.odds,
        outcome: outcomes[attackerLost ? 1 : 0],
        fallen: [...(attackerLost ? [attacker] : []), ...(defenderLost ? [defender] : [])],
        advanced: ofType(part, "advance").length > 0,
        harm: isPlainBattle(attack.odds) ? null : harmClauses(scenario, part, attacker),
        aftermath: tellAftermath(scenario, part),
      },
    ];
  });
}

const isUpset = ({ odds, outcome, harm }: Fight) =>
  !harm && outcome !== "neither" && odds.outcomes[outcome] <= UPSET;

/** How much a fight mattered: who fell, on what ground, and against what odds. */
function weightOf(scenario: FrontierScenario, fight: Fight): number {
  const fallen = fight.fallen.reduce((sum, unit) => sum + unit.worth + (unit.class === "command" ? 3 : 0), 0);
  const prize = scenario.objectives.some(({ square }) => square === fight.odds.defender.square);
  return fallen + (prize ? 2 : 0) + (isUpset(fight) ? 2 : 0);
}

function clash(scenario: FrontierScenario, { odds, outcome, advanced, harm }: Fight, salt: number): string {
  const help = odds.supporters.length > 0 ? `, supported by ${namesOf(scenario, odds.supporters)},` : "";
  const [who, foe] = [nameOf(scenario, odds.attacker) + help, nameOf(scenario, odds.defender)];
  const at = whereIs(scenario, odds.defender.square);
  const went = odds.attacker.class === "cavalry" ? "charged" : oneOf(salt, "attacked", "went in against");
  if (harm) {
    const sequel = [...harm, ...(advanced ? ["the attack pressed on"] : [])].join("; ");
    return `${who} ${went} ${foe} ${at}${sequel ? `: ${sequel}` : ", to no effect"}`;
  }
  const hindrance = odds.attackerModifiers.find(({ rule }) => rule !== "house");
  const handicap = hindrance ? `, despite ${hindrance.text}` : "";
  const beat = oneOf(salt, "broke", "overwhelmed", "cut down");
  return {
    win: `${who} ${beat} ${foe} ${at}${advanced ? " and pressed on" : ""}${handicap}`,
    both: oneOf(
      salt,
      `${who} ${went} ${foe} ${at}, and both fell`,
      `${who} closed with ${foe} ${at}, and neither survived`,
      `${who} brought down ${foe} ${at}, but fell in doing it`,
    ),
    loss: oneOf(
      salt,
      `${who} ${went} ${foe} ${at}, and fell`,
      `${foe} stood firm ${at} and destroyed ${nameOf(scenario, odds.attacker)}`,
    ),
    neither: `${who} ${went} ${foe} ${at}, and neither gave way`,
  }[outcome];
}

function remainder(scenario: FrontierScenario, fights: Fight[]): string {
  const fallen = fights.flatMap((fight) => fight.fallen);
  const costs = SIDES.flatMap((side) => {
    const number = fallen.filter((unit) => unit.side === side).length;
    return number > 0 ? [`${scenario.sides[side]} ${spelt(number, "piece")}`] : [];
  });
  const others = `Meanwhile, ${spelt(fights.length, "other fight")}`;
  return costs.length > 0 ? `${others} cost ${listed(costs)}.` : `${others} settled nothing.`;
}

/** The fights that mattered most, in the order in which they came, and then the cost of the rest. */
export function tellFights(scenario: FrontierScenario, events: FrontierEvent[], salt: number): string[] {
  const fights = fightsIn(scenario, events);
  const ranked = [...fights].sort((a, b) => weightOf(scenario, b) - weightOf(scenario, a));
  const rest =
    fights.length > MOST_TOLD + 1
      ? ranked.slice(MOST_TOLD).filter((fight) => !fight.aftermath[0] && !fight.harm?.[0])
      : [];
  const told = fights
    .filter((fight) => !rest.includes(fight))
    .flatMap((fight, index) => {
      const luck = isUpset(fight)
        ? ` The chance of that was only ${percent(fight.odds.outcomes[fight.outcome])}.`
        : "";
      return [`${capital(clash(scenario, fight, salt + index))}.${luck}`, ...fight.aftermath];
    });
  return rest.length > 0 ? [...told, remainder(scenario, rest)] : told;
}
