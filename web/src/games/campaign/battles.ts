// The attacks of a campaign's record, however each was settled.

import type { Step } from "../../engine/types";
import { opponentOf } from "../../table/setup";
import { NO_FORCE, plus } from "../marnon/force";
import type { Attack, MarnonEvent } from "../marnon/types";
import type { BattleBegins, BattleEnds, CampaignEvent } from "./types";

/** `side` held the field. */
export type Outcome = Omit<BattleEnds, "type" | "title" | "how" | "text"> & {
  how: BattleEnds["how"] | "dice";
  text?: string;
};

export interface DiaryEntry {
  attack: Attack;
  /** A battle's. An attack that the dice settled has none. */
  title?: string;
  /** The turn of the war. */
  turn: number;
  /** How many steps lie behind its first position. */
  start: number;
  /** Missing until it is settled. */
  end?: Outcome;
}

/** `events` run from the declaration to the attackers' entry or repulse. */
function byDice(attack: Attack, events: MarnonEvent[]): Outcome {
  const { attacker } = attack;
  const losses = (attackers: boolean) =>
    events
      .flatMap((event) =>
        event.type === "losses" && (event.side === attacker) === attackers ? event.force : [],
      )
      .reduce(plus, NO_FORCE);
  return {
    ...attack,
    how: "dice",
    side: events.at(-1)?.type === "enter" ? attacker : opponentOf(attacker),
    routed: events.some((event) => event.type === "retreat" && event.rout && event.side === attacker),
    attackerLosses: losses(true),
    defenderLosses: losses(false),
  };
}

const isAside = (
  event: CampaignEvent,
): event is Exclude<CampaignEvent, MarnonEvent | BattleBegins | BattleEnds> =>
  ["declined", "proposal", "proposalEnds"].includes(event.type);

/** In order. */
export function attacksOf(steps: Step[]): DiaryEntry[] {
  const entries: DiaryEntry[] = [];
  let since: MarnonEvent[] = [];
  for (const { events, index, round, game } of steps as Step<CampaignEvent>[]) {
    for (const event of events) {
      const latest = entries.at(-1);
      if (event.type === "attack" && game === "campaign") {
        entries.push({ attack: event, turn: round, start: index + 1 });
        since = [];
      } else if (!latest || latest.end || isAside(event)) continue;
      else if (event.type === "battleBegins") Object.assign(latest, { title: event.title, start: index + 1 });
      else if (event.type === "battleEnds") Object.assign(latest, { title: event.title, end: event });
      else if (!latest.title) {
        since.push(event);
        if (event.type === "enter" || event.type === "repulse") latest.end = byDice(latest.attack, since);
      }
    }
  }
  return entries;
}

/** Those that were fought out, on the screen or on a table. */
export const battlesOf = (steps: Step[]) => attacksOf(steps).filter(({ title }) => title !== undefined);
