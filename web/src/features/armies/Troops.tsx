// Each troop's look, and its regiments' names.
import { useState } from "preact/hooks";
import type { Army, Look } from "../../engine/types";
import { abreast, FIGURES, type Figure } from "../../ui/figures";
import { capital, inWords } from "../../ui/format";
import { Select } from "../../ui/Select";
import { Silhouette } from "../../ui/Silhouette";
import { oneLine } from "../editor/script";
import { Pick, Picks, PictureField, Typed } from "./fields";
import { FIGURE } from "./scale";
import { KINDS } from "./statements";

interface Props {
  name: string;
  army: Army;
  /** Troop types that may have a look apart from their kind's. */
  types: string[];
  onChange(part: Partial<Army>): string | null;
}

const ON_FOOT_FIRST = (Object.keys(FIGURES) as Figure[]).sort((a, b) => abreast(b) - abreast(a));

const LABELS: Record<string, string> = { maxim: "Machine guns", train: "Baggage" };

export function Troops({ name, army, types, onChange }: Props) {
  const [troop, choose] = useState("infantry");
  const spokenOf = [...army.looks, ...army.regiments].map((each) => each.troop);
  const troops = [...new Set([...Object.keys(KINDS), ...types, ...spokenOf, troop])];
  const ofOthers = <T extends { troop: string }>(all: T[]) => all.filter((each) => each.troop !== troop);
  const look = army.looks.find((each) => each.troop === troop);
  const wear = (next?: Omit<Look, "troop">) =>
    onChange({ looks: [...ofOthers(army.looks), ...(next ? [{ troop, ...next }] : [])] });
  const rename = (text: string) => {
    const names = text.split("\n").map(oneLine).filter(Boolean);
    return onChange({
      regiments: [...ofOthers(army.regiments), ...names.map((each) => ({ troop, name: each }))],
    });
  };
  return (
    <>
      <Select
        label="Troops"
        options={troops.map((value) => ({
          value,
          label: Object.hasOwn(LABELS, value) ? (LABELS[value] ?? "") : capital(inWords(value)),
        }))}
        value={troop}
        onChange={choose}
      />
      <Picks legend="Their figure">
        <Pick label="The scenario's figure" picked={!look} onPick={() => wear()}>
          Usual
        </Pick>
        {ON_FOOT_FIRST.map((figure) => (
          <Pick
            key={figure}
            label={capital(figure)}
            picked={look?.figure === figure}
            onPick={() => wear({ figure })}
          >
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
              <Silhouette figure={figure} size={100} />
            </svg>
          </Pick>
        ))}
        {look?.image && <img class="army-pick" src={look.image} alt="Your own figure" />}
      </Picks>
      <PictureField label="Or a picture of your own" fit={FIGURE} onPicture={(image) => wear({ image })} />
      <Typed
        key={troop}
        name={`${name} ${troop}`}
        label="Their regiments' names, one on each line"
        rows={3}
        value={army.regiments.flatMap((each) => (each.troop === troop ? each.name : [])).join("\n")}
        onText={rename}
      />
      <label class="row">
        <input
          type="checkbox"
          checked={army.trayNames}
          onChange={(event) => onChange({ trayNames: event.currentTarget.checked })}
        />
        Show their names on the trays
      </label>
    </>
  );
}
