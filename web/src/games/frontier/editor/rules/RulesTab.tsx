// The battle's Rules tab: a rule set to start from, and a section for each kind of house rule.

import type { ComponentChildren } from "preact";
import { SetBar, tryRuleChange } from "../../../../features/editor/SetBar";
import { named } from "../../../../features/editor/sentence";
import { Choices } from "../../../../ui/Choices";
import type { ToolContext } from "../toolState";
import { Modifiers } from "./Modifiers";
import { type RulesContext, whoOptions } from "./parts";
import { Sides } from "./Sides";
import { rulesIn } from "./statements";
import { Tables } from "./Tables";
import { Terrains } from "./Terrains";
import { Troops } from "./Troops";
import type { Rules } from "./types";

const SECTIONS: Record<string, (context: RulesContext) => ComponentChildren> = {
  troops: Troops,
  tables: Tables,
  modifiers: Modifiers,
  terrain: Terrains,
  sides: Sides,
};

/** The class that has the most pieces. */
function mainArm({ menus: { groups }, troops }: Rules): string {
  const pieces = (names: string[]) =>
    troops.reduce((sum, each) => sum + (names.includes(each.name) ? each.pieces : 0), 0);
  const classes = groups.slice(1).filter((group) => group.troops.length > 0);
  return classes.sort((a, b) => pieces(b.troops) - pieces(a.troops))[0]?.value ?? "";
}

/** `children` are the options, and the rest that every game has. */
export function RulesTab({ children, ...context }: ToolContext & { children: ComponentChildren }) {
  const { draft, scenario, state, adjust } = context;
  const rules = rulesIn(scenario);
  const who = whoOptions(rules).some(({ value }) => value === state.who) ? state.who : mainArm(rules);
  const Section = SECTIONS[state.section];
  return (
    <div class="house-rules stack">
      <SetBar draft={draft} scenario={scenario} />
      <Choices
        legend="Change"
        options={named([...Object.keys(SECTIONS), "options"])}
        value={state.section}
        onChange={(section) => adjust({ section })}
      />
      {Section ? (
        <Section {...context} rules={rules} who={who} change={(change) => tryRuleChange(draft, change)} />
      ) : (
        children
      )}
    </div>
  );
}
