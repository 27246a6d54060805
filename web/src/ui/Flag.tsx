// A side's flag, in a box of 60 by 40 from the origin. Blue's is a swallow-tail, so that shape tells them apart.
import type { Flag as Design, Side } from "../engine/types";
import { disc } from "./figures";

const FIELD = "M0 0h60v40H0z";
const SWALLOW_TAIL = "M0 0h60L49 20l11 20H0z";

/** What is painted over the field in the second colour, and then in the third. */
export const PATTERNS: Record<string, [label: string, second?: string, third?: string]> = {
  plain: ["Plain"],
  upright: ["Upright bands", "M20 0h20v40H20z", "M40 0h20v40H40z"],
  level: ["Level bands", "M0 13.3h60v13.4H0z", "M0 26.7h60V40H0z"],
  halves: ["Halves", "M0 20h60v20H0z", "M0 17h60v6H0z"],
  cross: ["Cross", "M24 0h12v14h24v12H36v14H24V26H0V14h24z", "M27 0h6v17h27v6H33v17h-6V23H0v-6h27z"],
  saltire: [
    "Saltire",
    "M0 0h8l52 35v5h-8L0 5zM60 0v5L8 40H0v-5L52 0z",
    "M0 0h3l57 38v2h-3L0 2zM60 0v2L3 40H0v-2L57 0z",
  ],
  diagonal: ["Diagonal", "M60 0v40H0z", "M60 0v5L8 40H0v-5L52 0z"],
  quarters: ["Quarters", "M30 0h30v20H0v20h30z", "M28 0h4v18h28v4H32v18h-4V22H0v-4h28z"],
  border: ["Border", `${FIELD}M5 5v30h50V5z`, "M5 5h50v30H5zM7 7v26h46V7z"],
  wedge: ["Wedge", "M0 0l30 20L0 40z", "M30 20h30v20H0z"],
};

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, n) => {
    const [angle, reach] = [(n * Math.PI) / points, n % 2 ? inner : outer];
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

/** Each about the origin, and about 24 across. */
export const CHARGES: Record<string, string> = {
  star: star(5, 12.5, 5),
  sun: star(12, 12.5, 7.5),
  crescent: "M7-9A11.5 11.5 0 1 0 7 9 9.3 9.3 0 1 1 7-9z",
  crown: "M-10 5l-3-13 8 6 5-9 5 9 8-6-3 13zM-10 7h20v3h-20z",
  tower: "M-9-12h4v3h3v-3h4v3h3v-3h4v7L7-3l2 15H3V6a3 3 0 0 0-6 0v6h-6l2-15-2-2z",
  anchor: `M-1.5-7h3v2H6v2.5H1.5V8Q6 8 8 4L6 3l5-3v5Q8 11 0 13-8 11-11 5V0l5 3-2 1q2 4 6.5 4V-2.5H-6V-5h4.5z${disc(0, -10, 3)}`,
  swords:
    "M-12-12l4 1L7 4l2-2 2 2-2 2 4 4-3 3-4-4-2 2-2-2 2-2-15-15zM12-12l-1 4L-4 7l2 2-2 2-2-2-4 4-3-3 4-4-2-2 2-2 2 2L8-11z",
  tree: "M0-13l6 8H3l6 7H5l6 6H2v5h-4V8h-9l6-6h-4l6-7h-3z",
  eagle:
    "M-2-12q4-2 5 1l3 2-4 1v3q6 0 10-6 2 5-1 7l2 1-3 2 1 2H8L7 3 3 1v2l5 4-2 2-3-3 1 6-4-1-4 1 1-6-3 3-2-2 5-4V1" +
    "l-4 2-1-2h-3l1-2-3-2 2-1q-3-2-1-7 4 6 10 6z",
  disc: disc(0, 0, 10),
};

export function Flag({ flag, side }: { flag: Design; side: Side }) {
  const { pattern = "", colours: [field, second, third] = [], charge, image } = flag;
  const [, under, over] = PATTERNS[pattern] ?? [];
  const tailed = side === "blue";
  return (
    <g stroke-linejoin="round">
      <g stroke="none" clip-path={tailed ? "polygon(0 0,100% 0,82% 50%,100% 100%,0 100%)" : undefined}>
        {image ? (
          <image href={image} width="60" height="40" preserveAspectRatio="none" />
        ) : (
          <path d={FIELD} fill={field} />
        )}
        {under && <path d={under} fill={second} />}
        {over && third && <path d={over} fill={third} />}
      </g>
      {charge && (
        <path
          d={CHARGES[charge.shape]}
          transform={pattern === "wedge" ? "translate(11 20) scale(0.7)" : "translate(30 20)"}
          fill={charge.colour}
          stroke="#2b2419"
          stroke-width="1"
          paint-order="stroke"
        />
      )}
      <path d={tailed ? SWALLOW_TAIL : FIELD} fill="none" stroke="#2b2419" stroke-width="1.5" />
    </g>
  );
}

/** In a line of text. */
export function FlagIcon(props: { flag: Design; side: Side }) {
  return (
    <svg class="flag" viewBox="-1 -1 62 42" aria-hidden="true">
      <Flag {...props} />
    </svg>
  );
}
