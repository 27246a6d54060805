// What the sections of the Rules tab share.

import type { MenuItem } from "../../../../engine/types";
import type { Change } from "../../../../features/editor/draft";
import { named } from "../../../../features/editor/sentence";
import { capital, inWords, percent } from "../../../../ui/format";
import { Select } from "../../../../ui/Select";
import type { ToolContext } from "../toolState";
import { troopsOf } from "./statements";
import type { Rules, Sample, TroopRules } from "./types";

export interface RulesContext extends ToolContext {
  rules: Rules;
  /** Makes the change, or tells why the engine will not have it. True if it was made. */
  change(change: Change): boolean;
  /** The troop type or the group whose rules are shown. */
  who: string;
}

/** Those with the most pieces come first. */
export function chosenTroops({ rules, who }: RulesContext): TroopRules[] {
  const names = troopsOf(rules, [who]);
  return rules.troops.filter(({ name }) => names.includes(name)).sort((a, b) => b.pieces - a.pieces);
}

export const whoOptions = ({ menus, troops }: Rules): MenuItem[] => [
  ...menus.groups.filter((group) => group.troops.length > 0),
  ...named(troops.map(({ name }) => name)),
];

export function WhoChoice({ rules, who, adjust }: RulesContext) {
  return (
    <Select label="For" options={whoOptions(rules)} value={who} onChange={(next) => adjust({ who: next })} />
  );
}

/** Says so if the chosen troops are not all alike in something. */
export function Differing({ troops, of }: { troops: TroopRules[]; of(troop: TroopRules): unknown }) {
  if (new Set(troops.map((troop) => JSON.stringify(of(troop)))).size < 2) return null;
  return (
    <small class="soft">
      They differ, and this is for {inWords(troops[0]?.name ?? "").toLowerCase()}. A change holds for them
      all.
    </small>
  );
}

/** With `before`, each figure is shown as a change from that. */
export function Odds({ sample, before }: { sample: Sample | null; before?: Sample | null }) {
  if (!sample) return null;
  const figure = (key: "lost" | "loss" | "retreats" | "pinned", label: string, always = false) => {
    const shown = (each: Sample) => (key === "loss" ? each.loss.toFixed(2) : percent(each[key]));
    if (!always && !sample[key] && !before?.[key]) return null;
    return (
      <span>
        {label} {before && `${shown(before)} → `}
        <b>{shown(sample)}</b>
      </span>
    );
  };
  return (
    <div class="hr-odds">
      <small class="soft">
        {capital(sample.text)}
        {before ? ", without it and with it." : ` in the open: ${sample.throw}.`}
      </small>
      <div>
        {figure("lost", "Destroys", true)}
        {sample.strength > 1 && figure("loss", `Mean loss, of ${sample.strength}:`, true)}
        {figure("retreats", "Drives back")}
        {figure("pinned", "Pins")}
      </div>
    </div>
  );
}
