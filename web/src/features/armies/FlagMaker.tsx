// Making a flag from a pattern, colours and a charge, or taking it from a picture.
import type { Army, Flag } from "../../engine/types";
import { CHARGES, FlagIcon, PATTERNS } from "../../ui/Flag";
import { capital } from "../../ui/format";
import { ColourField, Pick, Picks, PictureField } from "./fields";
import { FLAG } from "./scale";

const [WHITE, GOLD] = ["#f8f5ec", "#e6b635"];

export function FlagMaker({ army, onFlag }: { army: Army; onFlag(flag?: Flag): string | null }) {
  const made = army.flag?.pattern ? army.flag : undefined;
  const [field = "#b52a20", second = army.colours[1] ?? WHITE, third] = made?.colours ?? army.colours;
  const colours = third ? [field, second, third] : [field, second];
  const change = (part: Flag) => onFlag({ pattern: "plain", colours, ...made, ...part });
  const { charge } = made ?? {};
  const paint = (label: string, at: number, value: string) => (
    <ColourField
      label={label}
      value={value}
      onChange={(colour) => change({ colours: Object.assign([...colours], { [at]: colour }) })}
    />
  );
  return (
    <>
      <Picks legend="Pattern">
        <Pick label="No flag" picked={!army.flag} onPick={() => onFlag(undefined)}>
          None
        </Pick>
        {Object.entries(PATTERNS).map(([pattern, [label]]) => (
          <Pick
            key={pattern}
            label={label}
            picked={made?.pattern === pattern}
            onPick={() => change({ pattern, colours })}
          >
            <FlagIcon flag={{ pattern, colours }} side="red" />
          </Pick>
        ))}
      </Picks>
      <Picks legend="Charge">
        <Pick label="No charge" picked={!charge} onPick={() => made && change({ charge: undefined })}>
          None
        </Pick>
        {Object.entries(CHARGES).map(([shape, path]) => (
          <Pick
            key={shape}
            label={capital(shape)}
            picked={charge?.shape === shape}
            onPick={() =>
              change({
                charge: { shape, colour: charge?.colour ?? (colours.includes(WHITE) ? GOLD : WHITE) },
              })
            }
          >
            <svg viewBox="-15 -15 30 30" aria-hidden="true">
              <path d={path} fill="currentColor" />
            </svg>
          </Pick>
        ))}
      </Picks>
      <div class="row">
        {paint("Field", 0, field)}
        {paint("Second", 1, second)}
        {paint("Third", 2, third ?? field)}
        <ColourField
          label="Charge"
          value={charge?.colour ?? WHITE}
          onChange={(colour) => change({ charge: { shape: charge?.shape ?? "star", colour } })}
        />
      </div>
      <PictureField label="Or a picture of your flag" fit={FLAG} onPicture={(image) => onFlag({ image })} />
    </>
  );
}
