// The rule sets to choose from: those that are shipped, and those that this browser keeps.
import { signal } from "@preact/signals";
import { engine } from "../../engine/client";
import type { RuleSetHeading } from "../../engine/types";
import { keepText, namesIn, readText, remove } from "../../shell/storage";

const FOLDER = "rules:";

export interface RuleSet extends RuleSetHeading {
  /** A shipped set's name, or else its key in storage. */
  name: string;
  game: string;
  text: string;
  own: boolean;
}

/** Whatever lists the sets is drawn again when this changes. */
const changes = signal(0);

const keyOf = (title: string) => FOLDER + title.toLowerCase();

/** The shipped ones come first. */
export function ruleSets(game?: string): RuleSet[] {
  void changes.value;
  const own = namesIn(FOLDER)
    .sort()
    .map((name) => {
      const text = readText(FOLDER + name) ?? "";
      const heading = engine.inspectRules(text);
      return { ...heading, title: heading.title || name, name: FOLDER + name, text, own: true };
    });
  const shipped = engine.ruleSets().map((set) => ({ ...set, own: false }));
  // A campaign's map takes a war's sets. Its battles' are chosen apart.
  const wanted = game === "campaign" ? "marnon" : game;
  return [...shipped, ...own].filter((set) => game === undefined || set.game === wanted);
}

/** What a player calls the scenarios that a game's sets fit. */
export const nounOf = (game: string) => (game === "frontier" ? "battle" : "war");

export const setTitled = (title: string) =>
  ruleSets().find((set) => set.title.toLowerCase() === title.toLowerCase());

/** It replaces any kept set of the same title. Null when it is stored, and otherwise the reason. */
export function keepSet(text: string): string | null {
  const failure = keepText(keyOf(engine.inspectRules(text).title), text);
  changes.value++;
  return failure;
}

export function discardSet({ name }: RuleSet): void {
  remove(name);
  changes.value++;
}

/** Whether text that was opened or pasted is meant as a rule set, even one with mistakes. */
export function isRuleSet(text: string): boolean {
  const { game, description, problems } = engine.inspectRules(text);
  // A scenario has no description but that of the set which it is played under.
  if (problems.length > 0)
    return description.length > 0 && !engine.inspect(text).scenario?.ruleSet?.description.length;
  const { statements } = engine.statements(engine.withRules(`sandtable 1\ngame ${game}\n`, text));
  return statements.some(({ words: [keyword = ""] }) => !/^(game|rules-)/.test(keyword));
}
