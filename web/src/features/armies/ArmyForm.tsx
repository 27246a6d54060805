// All that an army is: its name, colours, flag, figures and regiments. Each change is kept as it is made.

import { useState } from "preact/hooks";
import type { Army } from "../../engine/types";
import { Choices } from "../../ui/Choices";
import { palettesOf } from "../../ui/palette";
import { FlagMaker } from "./FlagMaker";
import { ColourField, Pick, Picks, Refusal, Typed } from "./fields";
import { Parade } from "./Parade";
import { Troops } from "./Troops";

const PAINTS = {
  Scarlet: "#b52a20",
  Crimson: "#7d1730",
  Orange: "#dd7a22",
  Gold: "#e6b635",
  Buff: "#e3cf9c",
  Khaki: "#9c8a55",
  Brown: "#5f3f24",
  Olive: "#565c2a",
  Green: "#1f5c38",
  Teal: "#17666b",
  Sky: "#9cc7e8",
  Navy: "#1c3569",
  Purple: "#582c78",
  Grey: "#8b9096",
  Black: "#211f1e",
  White: "#f8f5ec",
};

const PARTS = ["Colours", "Flag", "Troops"].map((value) => ({ value, label: value }));

/** A flag that is in just the army's colours stays so. */
function repainted({ colours: old, flag }: Army, colours: string[]): Partial<Army> {
  const matching = flag?.colours?.join() === old.join();
  return matching ? { colours, flag: { ...flag, colours } } : { colours };
}

interface Props {
  /** Tells this form from every other. */
  name: string;
  army: Army;
  types?: string[];
  /** Gives the reason if it is refused. */
  onChange(army: Army): string | null;
}

export function ArmyForm({ name, army, types = [], onChange }: Props) {
  const [part, show] = useState("Colours");
  const [reason, refuse] = useState<string | null>(null);
  const attempt = (changed: Partial<Army>) => onChange({ ...army, ...changed });
  const change = (changed: Partial<Army>) => {
    const refusal = attempt(changed);
    refuse(refusal);
    return refusal;
  };
  const [main = PAINTS.Scarlet, trim = PAINTS.Gold] = army.colours;
  const paints = (legend: string, now: string | undefined, colours: (paint: string) => string[]) => (
    <Picks legend={legend}>
      {Object.entries(PAINTS).map(([label, paint]) => (
        <Pick
          key={paint}
          label={label}
          picked={paint === now}
          onPick={() => change(repainted(army, colours(paint)))}
        >
          <i style={{ background: paint }} />
        </Pick>
      ))}
      <ColourField
        label="Mix your own"
        value={now ?? "#808080"}
        onChange={(paint) => change(repainted(army, colours(paint)))}
      />
    </Picks>
  );
  return (
    <>
      <Parade army={army} />
      <Typed
        name={name}
        label="Name"
        value={army.name}
        onText={(text) => (text.trim() ? attempt({ name: text }) : "An army needs a name.")}
      />
      <Choices legend="Change its" options={PARTS} value={part} onChange={show} />
      <div class="stack army-part">
        {part === "Colours" && paints("Main colour", army.colours[0], (paint) => [paint, trim])}
        {part === "Colours" &&
          paints("Trim, for the front of each tray", army.colours[1], (paint) => [main, paint])}
        {part === "Colours" &&
          army.colours[1] &&
          palettesOf({ red: army.colours, blue: [] }).red.trim !== trim && (
            <small class="soft">
              That trim would not show on the main colour, so the front is drawn in another.
            </small>
          )}
        {part === "Flag" && <FlagMaker army={army} onFlag={(flag) => change({ flag })} />}
        {part === "Troops" && (
          <Troops
            name={name}
            army={army}
            types={types}
            onChange={(next) => (next.regiments ? attempt : change)(next)}
          />
        )}
        <Refusal reason={reason} />
      </div>
    </>
  );
}
