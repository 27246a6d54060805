// Choosing an army for each side, on a scenario's screen.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Armies, Scenario, Side } from "../../engine/types";
import { SIDES } from "../../table/setup";
import { Button } from "../../ui/Button";
import { palettesOf } from "../../ui/palette";
import { Select } from "../../ui/Select";
import { KeptDialog } from "./KeptDialog";
import { type Turnout, troopsOf } from "./statements";
import { armiesChanged, keptArmies, raiseArmy } from "./stored";
import "./armies.css";

/** Says so if a side is not drawn in just the colour that it chose. */
export function Adjustment({ armies }: { armies?: Armies }) {
  const adjusted = armies && palettesOf({ red: armies.red.colours, blue: armies.blue.colours }).adjusted;
  if (!adjusted) return null;
  return (
    <small class="soft" role="status">
      The two sides' colours are close in tone, so the trays of {armies[adjusted.side].name} are drawn{" "}
      {adjusted.to}. They can then be told apart in black and white.
    </small>
  );
}

interface Props {
  /** With the armies that have been chosen. */
  scenario: Scenario;
  /** The only side whose army may be chosen. */
  only?: Side;
  onChange(turnout: Turnout): void;
}

export function ArmyChoice({ scenario, only, onChange }: Props) {
  const [written] = useState(scenario.sides);
  const [choice, setChoice] = useState<{ red?: string; blue?: string; trayNames?: boolean }>({});
  const [open, setOpen] = useState<string>();
  const kept = useMemo(() => keptArmies().filter(({ army }) => army), [armiesChanged.value]);
  const armyOf = (side: Side) => kept.find(({ id }) => id === choice[side])?.army;
  // An army that is changed in its dialog changes on the map behind.
  useLayoutEffect(() => {
    if (Object.keys(choice).length > 0)
      onChange({ red: armyOf("red"), blue: armyOf("blue"), trayNames: choice.trayNames });
  }, [choice, kept]);
  const edit = (side: Side) => {
    const id = armyOf(side) ? choice[side] : raiseArmy();
    setChoice({ ...choice, [side]: id });
    setOpen(id);
  };
  return (
    <details class="deeper army-choice">
      <summary>{only ? "Bring your own army" : "Play with your own armies"}</summary>
      <div class="stack">
        {(only ? [only] : SIDES).map((side) => (
          <div key={side} class="army-side">
            <Select
              label={`The army for ${written[side]}`}
              options={[
                { value: "", label: "As in the scenario" },
                ...kept.map(({ id, army }) => ({ value: id, label: army?.name ?? "" })),
              ]}
              value={armyOf(side) ? (choice[side] ?? "") : ""}
              onChange={(id) => setChoice({ ...choice, [side]: id })}
            />
            <Button onClick={() => edit(side)}>{armyOf(side) ? "Change it" : "New army"}</Button>
          </div>
        ))}
        <Adjustment armies={scenario.armies} />
        {scenario.game !== "marnon" && !only && (
          <label class="row">
            <input
              type="checkbox"
              checked={SIDES.every((side) => scenario.armies?.[side].trayNames)}
              onChange={(event) => setChoice({ ...choice, trayNames: event.currentTarget.checked })}
            />
            Show names on the trays
          </label>
        )}
        {open && (
          <KeptDialog
            id={open}
            types={troopsOf(scenario).map(({ name }) => name)}
            onClose={() => setOpen(undefined)}
          />
        )}
      </div>
    </details>
  );
}
