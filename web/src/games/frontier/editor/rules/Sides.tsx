// The Rules tab's rules for a whole side: its activations, and when it is exhausted.

import { Activations, EachSide } from "../../../../features/editor/rules/Sides";
import { Tick } from "../../../../features/editor/sentence";
import { Stepper } from "../../../../ui/Stepper";
import type { RulesContext } from "./parts";
import { setSides } from "./statements";
import type { SideRules } from "./types";

const A_THIRD = 33;

export function Sides({ scenario, rules: { sides, menus }, change }: RulesContext) {
  return (
    <EachSide<SideRules>
      scenario={scenario}
      rules={sides}
      onChange={(next) => change((script) => setSides(script, next))}
    >
      {(side, onChange) => (
        <>
          <Activations
            optional
            label="Pieces that may act in a turn"
            value={side.activations}
            most={menus.most}
            onChange={(activations) => onChange({ ...side, activations })}
          />
          <Tick
            on={side.exhaustedAt > 0}
            onChange={(on) => onChange({ ...side, exhaustedAt: on ? A_THIRD : 0 })}
          >
            Losses exhaust it, and it then attacks no more
          </Tick>
          {side.exhaustedAt > 0 && (
            <Stepper
              label="Per cent of its strength lost"
              value={side.exhaustedAt}
              least={1}
              most={100}
              onChange={(exhaustedAt) => onChange({ ...side, exhaustedAt })}
            />
          )}
        </>
      )}
    </EachSide>
  );
}
