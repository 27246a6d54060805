// The names that statements give to things.

/** What was typed, as the one word that a name is. The engine folds the case of plain letters only. */
export const nameWord = (typed: string) =>
  typed
    .split(/[\s,#/|*]+/)
    .filter(Boolean)
    .join("-")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** `stem`, or else with the first number that makes it new. */
export function freshName(stem: string, taken: string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}
