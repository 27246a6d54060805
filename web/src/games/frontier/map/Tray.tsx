// A piece, drawn as a tray of figures.
import type { Point } from "../../../ui/camera";
import type { Facing, Piece, Unit } from "../types";
import { angleOf, headingOf, nearest, rightOf, toward } from "./geometry";
import { TrayFigures, TrayName } from "./TrayFigures";
import { Pin, StrengthPlate } from "./TrayMarks";
import "./pieces.css";

// Facing north. Red's tray has square corners at the back, and Blue's round ones.
const BASES = {
  red: "M-39-29L0-46l39 17v66h-78z",
  blue: "M-39-29L0-46l39 17v44q0 22-22 22h-34q-22 0-22-22z",
};
const POINT = "M-39-29L0-46l39 17v8L0-34l-39 13z";

export const BURST = "M0-24l6 13 13-9-4 15 15 3-13 8 8 13-15-4-3 15-8-13-12 10 3-16-16-2 14-8-9-13 15 3z";

/** On a hex a rear corner may be where the tray's name is. */
const aboveLabel = ({ x, y }: Point): Point => (y > 33 ? { x: 2 * x, y: 30 } : { x, y });

/** Where a tray's power and its strength stand: each at a rear corner, clear of the front. */
export function marksOf(facing: Facing): { badge: Point; plate: Point } {
  const ahead = headingOf(facing);
  const rear = [-32, 32].map((aside) => toward(toward({ x: 0, y: 0 }, ahead, -32), rightOf(ahead), aside));
  // The strength stands further in, as it is larger.
  return {
    badge: aboveLabel(nearest(rear, ({ x, y }) => x - y)),
    plate: toward(
      { x: 0, y: 0 },
      nearest(rear, ({ x, y }) => y - x),
      0.86,
    ),
  };
}

interface Props {
  /** It is fresh unless it says otherwise. */
  unit: Unit & Partial<Pick<Piece, "strength" | "pinned">>;
  facing: Facing;
  /** The facing in degrees, where it must turn the short way from an earlier one. */
  angle?: number;
  /** It has had its move or its shot. */
  spent?: boolean;
  hit?: boolean;
  /** It stands on a map, where it may show its name. */
  onBoard?: boolean;
}

/** A piece, centred on the origin. The tray turns; its figures stay upright. */
export function Tray({ unit, facing, angle = angleOf(facing), spent, hit, onBoard }: Props) {
  const turned = { rotate: `${angle}deg` };
  const ahead = headingOf(facing);
  const { badge, plate } = marksOf(facing);
  return (
    <g class={`fr-tray fr-${unit.side} ${unit.blind ? "fr-blind" : ""} ${spent ? "fr-spent" : ""}`}>
      <g transform="translate(2.5 4)">
        <path class="fr-base-shadow fr-turning" style={turned} d={BASES[unit.side]} />
      </g>
      <g class="fr-turning" style={turned}>
        <path class="fr-base" d={BASES[unit.side]} />
        <path class="fr-point" d={POINT} />
      </g>
      {unit.blind ? (
        <text class="fr-query" x={-4 * ahead.x} y={20 - 4 * ahead.y}>
          ?
        </text>
      ) : (
        <TrayFigures unit={unit} ahead={ahead} />
      )}
      {onBoard && <TrayName unit={unit} ahead={ahead} />}
      {(spent || unit.usesPower) && (
        <g transform={`translate(${badge.x} ${badge.y})`}>
          <circle class="fr-badge" r="11" />
          {spent ? (
            <path class="fr-tick" d="M-5 0l4 4 6-8" />
          ) : (
            <text class="fr-number" y="6">
              {unit.power}
            </text>
          )}
        </g>
      )}
      {unit.pinned && <Pin plate={plate} />}
      {unit.fullStrength > 1 && (
        <StrengthPlate point={plate} strength={unit.strength ?? unit.fullStrength} full={unit.fullStrength} />
      )}
      {hit && <path class="fr-burst" d={BURST} />}
    </g>
  );
}
