// A die, drawn with its pips.
import type { Side } from "../engine/types";
import "./die.css";

// Pips on a grid of three by three, numbered across.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Props {
  face: number;
  /** Whose die it is. Otherwise it is ivory. */
  side?: Side | null;
  /** In pixels; or in the drawing's units when it stands at `x` and `y` inside another SVG. */
  size?: number;
  x?: number;
  y?: number;
  /** It did nothing. */
  faded?: boolean;
  /** It tumbles as it appears. */
  thrown?: boolean;
}

export function Die({ face, side, size = 28, x, y, faded, thrown }: Props) {
  const classes = `die die-${side ?? "plain"} ${faded ? "faded" : ""} ${thrown ? "thrown" : ""}`;
  return (
    <svg
      class={classes}
      viewBox="-16 -16 32 32"
      x={x}
      y={y}
      width={size}
      height={size}
      role="img"
      aria-label={`a ${face}`}
    >
      <g>
        <rect x="-14.5" y="-14.5" width="29" height="29" rx="6" />
        {PIPS[face - 1]?.map((pip) => (
          <circle key={pip} cx={((pip % 3) - 1) * 7.5} cy={(Math.floor(pip / 3) - 1) * 7.5} r="2.9" />
        ))}
      </g>
    </svg>
  );
}
