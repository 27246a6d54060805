// An army's trays, drawn apart from any game.
import type { Army, Look } from "../../engine/types";
import { FlagIcon } from "../../ui/Flag";
import type { Figure } from "../../ui/figures";
import { palettesOf } from "../../ui/palette";
import { Likeness } from "../../ui/Silhouette";
import { KINDS } from "./statements";
import "./armies.css";

/** In the army's own colours, as they are when the enemy's are not too close. */
export function SampleTray({ army, look, figure }: { army: Army; look?: Look; figure: Figure }) {
  const palette = palettesOf({ red: army.colours, blue: [] }).red;
  return (
    <svg class="army-tray" viewBox="-43 -50 86 92" aria-hidden="true" style={{ color: palette.figure }}>
      <g stroke={palette.edge} stroke-width="2" stroke-linejoin="round">
        <path d="M-39-29L0-46l39 17v66h-78z" fill={army.colours[0] ?? palette.tray} />
        <path d="M-39-29L0-46l39 17v8L0-34l-39 13z" fill={palette.trim} />
      </g>
      <Likeness look={look} figure={figure} y={4} size={58} />
    </svg>
  );
}

export const lookIn = (army: Army, troop: string) => army.looks.find((look) => look.troop === troop);

export function Parade({ army }: { army: Army }) {
  return (
    <div class="army-parade">
      {army.flag && <FlagIcon flag={army.flag} side="red" />}
      {Object.entries(KINDS)
        .filter(([kind]) => ["infantry", "cavalry", "artillery", "command"].includes(kind))
        .map(([kind, figure]) => (
          <SampleTray key={kind} army={army} look={lookIn(army, kind)} figure={figure} />
        ))}
    </div>
  );
}
