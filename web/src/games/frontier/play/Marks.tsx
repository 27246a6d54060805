// Small marks that both the orders and the animation put on the board.
import type { Point } from "../../../ui/camera";
import { at, between, distance, headingTo, rightOf, toward, xy } from "../map/geometry";

export function Tag({
  point,
  text,
  dark,
  scale = 1,
}: {
  point: Point;
  text: string;
  dark?: boolean;
  scale?: number;
}) {
  const width = 12 + text.length * 13;
  return (
    <g class={dark ? "fr-tag fr-tag-dark" : "fr-tag"} transform={`${at(point)} scale(${scale})`}>
      <rect x={-width / 2} y="-14" width={width} height="28" rx="6" />
      <text y="8">{text}</text>
    </g>
  );
}

export function Swords({ point }: { point: Point }) {
  return (
    <g class="fr-swords" transform={at(point)}>
      <circle r="14" />
      <path d="M-8 8L8-8M8 8L-8-8M-8 2l6 6M8 2l-6 6" />
    </g>
  );
}

export function flightPath(from: Point, to: Point): string {
  const aside = rightOf(headingTo(from, to));
  const top = toward(between(from, to), aside, distance(from, to) * (aside.y > 0 ? -0.2 : 0.2));
  return `M${xy(from)}Q${xy(top)} ${xy(to)}`;
}

export function Sights({ point }: { point: Point }) {
  return (
    <path
      class="fr-sights"
      transform={at(point)}
      d="M-42 0a42 42 0 1 0 84 0a42 42 0 1 0-84 0M0-52v18M0 52V34M-52 0h18M52 0H34"
    />
  );
}

/** A gun's line of fire, and its sights on the target. */
export function Aim({ from, to }: { from: Point; to: Point }) {
  return (
    <>
      <path class="fr-flight" d={flightPath(from, to)} />
      <Sights point={to} />
    </>
  );
}
