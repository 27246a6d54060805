// Opens the lab on a scenario, or on a comparison of two sets of rules, and starts it. Each throws if it is refused.
import { engine } from "../../engine/client";
import { href, navigate } from "../../shell/router";
import { PUBLISHED, type Rules } from "../rulesets/RulesSelect";
import * as draft from "./draft";
import { startRun } from "./run";

/** A scenario's own rules. */
export function rulesIn(file: string): Rules {
  if (!hasRulesToReplace(file)) return PUBLISHED;
  const text = engine.rulesOf(file);
  return { title: engine.inspectRules(text).title, text };
}

/** False too if its rules cannot be changed, as in a war or a game that has begun. */
export function hasRulesToReplace(file: string): boolean {
  try {
    return (
      engine.statements(engine.withRules(file, "")).statements.length <
      engine.statements(file).statements.length
    );
  } catch {
    return false;
  }
}

export function testInLab(file: string, varied = draft.UNCHANGED): void {
  draft.chooseScenario(file);
  const chosen = draft.file.value ?? file;
  if (varied === draft.UNCHANGED) draft.variation.value = varied;
  else draft.vary(chosen, varied);
  startRun(draft.planOf(chosen, varied, draft.takeSeed()), Number(draft.games.value), "study");
  navigate(href("lab"));
}

const compare = (file: string, under: Rules) =>
  testInLab(file, { ...draft.UNCHANGED, under, against: rulesIn(file) });

/** Plays the scenario `after` under the rules that `before` has, and under its own. */
export const compareRules = (before: string, after: string) => compare(after, rulesIn(before));

export const compareWithPublished = (file: string) => compare(file, PUBLISHED);
