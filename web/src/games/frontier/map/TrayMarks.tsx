// What house rules add to a tray. Both marks are large and plain, to be read on a phone and in black and white.
import type { Point } from "../../../ui/camera";
import { at } from "./geometry";

/** A pale plate, which turns dark once the piece has lost some. */
export function StrengthPlate({ point, strength, full }: { point: Point; strength: number; full: number }) {
  const width = strength > 9 ? 46 : 31;
  return (
    <g class={strength < full ? "fr-strength fr-weakened" : "fr-strength"} transform={at(point)}>
      <rect x={-width / 2} y="-16" width={width} height="32" rx="4" />
      <text y="10.5" class={strength > 9 ? "fr-tens" : ""}>
        {strength}
      </text>
    </g>
  );
}

const PIN = "M-9-44h18v7l-3 2v12l8 6v5h-28v-5l8-6v-12l-3-2zM-2-12L0 12l2-24z";

/** A map pin, stuck through the tray, and leaning away from the plate. */
export function Pin({ plate }: { plate: Point }) {
  return (
    <g class="fr-pin" transform={`translate(0 14) rotate(${plate.x > 0 ? -24 : 24}) scale(1.15)`}>
      <path class="fr-pin-halo" d={PIN} />
      <path d={PIN} />
    </g>
  );
}
