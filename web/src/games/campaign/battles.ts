import type { Step } from "../../engine/types";
import type { BattleEnds, CampaignEvent } from "./types";

export interface DiaryEntry {
  title: string;
  /** The turn of the war. */
  turn: number;
  /** How many steps lie behind its first position. */
  start: number;
  /** Missing while it is being fought. */
  end?: BattleEnds;
}

/** Each battle of a record, on the screen or on a table, in order. */
export function battlesOf(steps: Step[]): DiaryEntry[] {
  const entries: DiaryEntry[] = [];
  for (const { events, index, round } of steps as Step<CampaignEvent>[]) {
    for (const event of events) {
      const latest = entries.at(-1);
      if (event.type === "battleBegins") entries.push({ title: event.title, turn: round, start: index + 1 });
      else if (event.type !== "battleEnds") continue;
      else if (latest && event.how === "fought") latest.end = event;
      else entries.push({ title: event.title, turn: round, start: index, end: event });
    }
  }
  return entries;
}
