// Helpers for writing sentences.
import type { Side } from "../../engine/types";

const NUMBERS = (
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
  "sixteen seventeen eighteen nineteen twenty"
).split(" ");

/** "three pieces", "24 pieces". */
export const spelt = (number: number, noun: string) =>
  `${NUMBERS[number] ?? number} ${noun}${number === 1 ? "" : "s"}`;

/** "a, b and c". */
export const listed = (items: string[]) =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;

export const distinct = <T>(items: T[]) => [...new Set(items)];

/** Varies the wording, and the same way each time that a game is told. */
export const oneOf = (salt: number, ...wordings: string[]) => wordings[salt % wordings.length] ?? "";

/** Leaves out the sentences that had nothing to say. */
export const paragraph = (...sentences: (string | false | null | undefined)[]) =>
  sentences.filter(Boolean).join(" ");

export const ofType = <E extends { type: string }, T extends E["type"]>(events: E[], type: T) =>
  events.filter((event): event is Extract<E, { type: T }> => event.type === type);

export const bySide = <T>(value: (side: Side) => T) => ({ red: value("red"), blue: value("blue") });

/** Cuts a list before each item that `begins` a part. What comes before the first is left out. */
export function cutAt<T>(items: T[], begins: (item: T) => boolean): T[][] {
  const parts: T[][] = [];
  for (const item of items) {
    if (begins(item)) parts.push([]);
    parts.at(-1)?.push(item);
  }
  return parts;
}

/** Gathers the neighbours in a list that belong `together`. */
export function runsOf<T>(items: T[], together: (earlier: T, later: T) => boolean): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && together(run.at(-1) as T, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** "Halden's", "The Tribes'". */
export const possessive = (name: string) => (name.endsWith("s") ? `${name}'` : `${name}'s`);
