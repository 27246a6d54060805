// The names of choices, their results, events and columns, which `if` and `surprise` use.
import type { Scenario } from "../../../engine/types";
import { type Script, withWord } from "../script";

export const namesIn = ({ choices, events = [] }: Scenario): string[] => [
  ...choices.flatMap(({ name, results }) => [name, ...results.map((result) => result.name)]),
  ...events.map(({ name }) => name),
];

/** With null, the statements that held only under it go. */
export function renameLayer(script: Script, old: string, name: string | null): void {
  script.amend(["if"], (words) => {
    const names = (words[1] ?? "").split("/");
    const left = names.flatMap((each) => (each === old ? (name ?? []) : each));
    if (!names.includes(old)) return undefined;
    return left.length > 0 ? [withWord(words, 1, left.join("/"))] : [];
  });
}

/** `keyword` begins the statement that gives the name. */
export function setSurprise(script: Script, keyword: string, name: string, on: boolean): void {
  script.set(["surprise", name], on ? [`surprise ${name}`] : [], [keyword, name]);
}
