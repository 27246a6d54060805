// The names of places, each moved a little if need be to keep it clear of the trays and flags.
import { useMemo } from "preact/hooks";
import { type Box, clamp, type Point } from "../../../ui/camera";
import type { FrontierScenario, Square } from "../types";
import { boxOf, centreOf, gridOf } from "./geometry";

const LETTER = 11;
const HEIGHT = 18;
const TRAY = 84;

/** From the centre of its square to the middle of a name, the nearest first. `x` counts half names. */
const SHIFTS: Point[] = [40, -38, 62, -62].flatMap((y) => [0, 1, -1].map((x) => ({ x, y })));

const around = ({ x, y }: Point, width: number, height: number): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** Where each name stands. */
export function placeLabels(scenario: FrontierScenario, pieces: { square: Square }[]) {
  const board = boxOf(scenario, 0);
  const taken = [
    ...pieces.map(({ square }) => around(centreOf(scenario, square), TRAY, TRAY)),
    ...scenario.objectives.map(({ square }) => {
      const { x, y } = centreOf(scenario, square);
      return around({ x: x + 35, y: y - 36 }, 38, 24);
    }),
  ];
  return scenario.labels.map(({ square, text }) => {
    const centre = centreOf(scenario, square);
    const width = text.length * LETTER;
    const aside = Math.max(0, width - TRAY) / 2;
    const choices = SHIFTS.map((shift) => ({
      x: clamp(centre.x + shift.x * aside, width / 2, board.width - width / 2),
      y: clamp(centre.y + shift.y, 0, board.height),
    }));
    // Hemmed in, it lies along the gap between two rows of trays.
    choices.push({ x: choices[0]?.x ?? centre.x, y: centre.y + gridOf(scenario).across / 2 });
    const cost = (point: Point) =>
      taken.reduce((sum, box) => sum + overlap(box, around(point, width, HEIGHT)), 0);
    const best = choices.reduce((least, next) => (cost(next) < cost(least) ? next : least));
    const box = around(best, width, HEIGHT);
    taken.push(box);
    return { square, text, box };
  });
}

export function Labels({
  scenario,
  pieces = [],
}: {
  scenario: FrontierScenario;
  pieces?: { square: Square }[];
}) {
  const placed = useMemo(() => placeLabels(scenario, pieces), [scenario, pieces]);
  return (
    <g class="fr-label" text-anchor="middle">
      {placed.map(({ square, text, box }) => (
        <text key={square} x={box.x + box.width / 2} y={box.y + HEIGHT - 3}>
          {text}
        </text>
      ))}
    </g>
  );
}
