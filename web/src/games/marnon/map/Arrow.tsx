// A staff officer's arrow through two or more areas, and the arrows that actions make.

import type { ActionData } from "../../../engine/actions";
import type { AreaId } from "../types";
import type { Point } from "./atlas";
import { borderKey, type Chart } from "./chart";
import { bearing, between, distance, pair } from "./geometry";
import { INK, PAPER } from "./inks";
import { letter } from "./lettering";

interface Props {
  chart: Chart;
  route: AreaId[];
  colour?: string;
  /** An attack has a barbed head, and a retreat is dashed. */
  kind?: "march" | "attack" | "retreat";
}

const shorten = (end: Point, towards: Point, by: number) =>
  between(end, towards, Math.min(0.8, by / (distance(end, towards) || 1)));

/** How far an arrow's head reaches beyond its line. */
const HEAD = 10;

/** How far from an area's centre, on the way to a point, its name ends; but no less than `least`. */
function clearance(chart: Chart, area: AreaId | undefined, towards: Point, least: number): number {
  const region = chart.region.get(area ?? "");
  if (!region) return least;
  const { box } = letter(region);
  const [x, y] = region.centre;
  const far = distance(region.centre, towards);
  const share = Math.min(
    box.width / 2 / Math.abs(towards[0] - x),
    (towards[1] < y ? y - box.y : box.y + box.height - y) / Math.abs(towards[1] - y),
  );
  return Math.max(least, share * far + 3 || 0);
}

/** It bends towards the place where each border is crossed, so that it passes over a bridge. */
function course(chart: Chart, route: AreaId[]): { path: string; tip: Point; angle: number } | null {
  const stops = route.flatMap((id) => (chart.region.has(id) ? [chart.region.get(id)?.centre as Point] : []));
  if (stops.length < 2 || stops.length < route.length) return null;
  let [path, tip, angle] = ["", stops[0] as Point, 0];
  for (let leg = 1; leg < stops.length; leg++) {
    const [from, to] = [stops[leg - 1], stops[leg]] as [Point, Point];
    const crossing = chart.crossings.get(borderKey(route[leg - 1] as AreaId, route[leg] as AreaId));
    const pull = between(between(from, to), crossing?.at ?? between(from, to), 1.3);
    tip = leg === stops.length - 1 ? shorten(to, pull, clearance(chart, route[leg], pull, 26) + HEAD) : to;
    angle = bearing(pull, to);
    path += `${leg === 1 ? `M${pair(shorten(from, pull, clearance(chart, route[0], pull, 24)))}` : ""}Q${pair(pull)} ${pair(tip)}`;
  }
  return { path, tip, angle };
}

export function Arrow({ chart, route, colour = INK, kind = "march" }: Props) {
  const line = route[0] === route[1] ? null : course(chart, route);
  if (!line) return null;
  const width = kind === "attack" ? 7 : 4.5;
  return (
    <g fill="none" stroke-linejoin="round" pointer-events="none">
      <path d={line.path} stroke={PAPER} stroke-width={width + 2.5} stroke-opacity="0.85" />
      <path
        d={line.path}
        stroke={colour}
        stroke-width={width}
        stroke-dasharray={kind === "retreat" ? "6 4" : undefined}
      />
      <path
        d={kind === "attack" ? "M13 0-7-12-2 0-7 12Z" : "M11 0-3-8V8Z"}
        transform={`translate(${pair(line.tip)}) rotate(${Math.round(line.angle)})`}
        fill={colour}
        stroke={PAPER}
        stroke-width="1.2"
      />
    </g>
  );
}

/** An arrow for each action that goes somewhere, and a ring for each that is done on the spot. */
export function ActionArrows({ chart, actions, colour }: Omit<Props, "route"> & { actions: ActionData[] }) {
  const marks = actions.map(({ verb, places: route }, index) => {
    const kind = verb === "attack" || verb === "retreat" ? verb : "march";
    if (route.length > 1)
      return <Arrow key={index} chart={chart} route={route} kind={kind} colour={colour} />;
    const centre = chart.region.get(route[0] ?? "")?.centre;
    return (
      centre && (
        <circle
          key={index}
          cx={centre[0]}
          cy={centre[1]}
          r="46"
          fill="none"
          stroke={colour ?? INK}
          stroke-width="3.5"
        />
      )
    );
  });
  return <g pointer-events="none">{marks}</g>;
}
