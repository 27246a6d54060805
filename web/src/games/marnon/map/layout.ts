// Finds a place for each area that has none, by stress majorization: the distance between two areas on the
// sheet should be the number of marches between them.

import type { Point } from "./atlas";
import { around, between, distance, hash, mean, SPAN } from "./geometry";

const SWEEPS = 80;
const ELBOW_ROOM = 0.85 * SPAN;

/** The marches from each area to each other. Parts that do not join are set a little way apart. */
function marches(neighbours: number[][]): number[][] {
  const table = neighbours.map((_, start) => {
    const row = neighbours.map(() => -1);
    row[start] = 0;
    const queue = [start];
    for (const area of queue) {
      for (const next of neighbours[area] ?? []) {
        if (row[next] !== -1) continue;
        row[next] = (row[area] as number) + 1;
        queue.push(next);
      }
    }
    return row;
  });
  const apart = Math.max(Math.sqrt(table.length) / 2, ...table.map((row) => Math.max(...row))) + 1;
  return table.map((row) => row.map((count) => (count < 0 ? apart : count)));
}

const dot = (a: number[], b: number[]) =>
  a.reduce((sum, value, index) => sum + value * (b[index] as number), 0);

function centred(values: number[]): number[] {
  const middle = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.map((value) => value - middle);
}

/** One axis of classical scaling, by power iteration, at right angles to `other`. */
function principalAxis(squares: number[][], other: number[] | null): number[] {
  let axis = centred(squares.map((_, area) => hash(area, other ? 1 : 0, 0)));
  let size = 0;
  for (let round = 0; round < 30; round++) {
    const overlap = other ? dot(axis, other) / (dot(other, other) || 1) : 0;
    const square = axis.map((value, area) => value - overlap * (other?.[area] ?? 0));
    const next = centred(squares.map((row) => -0.5 * dot(row, square)));
    size = Math.sqrt(dot(next, next));
    axis = next.map((value) => value / (size || 1));
  }
  return axis.map((value) => value * Math.sqrt(size) * SPAN);
}

/** A start that is not folded over itself, with its long way running east and west. */
function firstGuess(table: number[][]): Point[] {
  const squares = table.map((row) => row.map((count) => count * count));
  const xs = principalAxis(squares, null);
  const ys = principalAxis(squares, xs);
  const flip = (xs[0] ?? 0) > 0 ? -1 : 1;
  return xs.map((x, area) => [flip * x + 9 * hash(area, 2, 0), (ys[area] ?? 0) + 9 * hash(area, 3, 0)]);
}

function bestPlace(area: number, places: Point[], row: number[]): Point {
  const here = places[area] as Point;
  let [x, y, total] = [0, 0, 0];
  for (let other = 0; other < places.length; other++) {
    if (other === area) continue;
    const there = places[other] as Point;
    const count = row[other] as number;
    // Near neighbours count for most, as it is their cells that must touch.
    const weight = 1 / (count * count * count);
    const reach = ((count === 1 ? 1 : 0.92 * count) * SPAN) / (distance(here, there) || 1);
    x += weight * (there[0] + (here[0] - there[0]) * reach);
    y += weight * (there[1] + (here[1] - there[1]) * reach);
    total += weight;
  }
  return total ? [x / total, y / total] : here;
}

/** Moves an area away from any that crowd it, and says whether it had to. */
function makeRoom(area: number, places: Point[]): boolean {
  const start = places[area] as Point;
  let here = start;
  places.forEach((there, other) => {
    const gap = distance(here, there);
    if (other === area || gap > ELBOW_ROOM - 1) return;
    here = gap < 1 ? around(here, ELBOW_ROOM / 2, area) : between(there, here, (1 + ELBOW_ROOM / gap) / 2);
  });
  places[area] = here;
  return here !== start;
}

/** A point for every area. Those that are `given` stay where they are. */
export function layOut(neighbours: number[][], given: (Point | undefined)[]): Point[] {
  const fixed = given.filter((point) => point !== undefined);
  if (fixed.length === given.length) return fixed;
  const table = marches(neighbours);
  const free = given.flatMap((point, area) => (point ? [] : [area]));
  const places = fixed.length
    ? given.map((point, area) => point ?? around(mean(fixed), SPAN, area))
    : firstGuess(table);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const area of free) places[area] = bestPlace(area, places, table[area] as number[]);
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    if (!free.filter((area) => makeRoom(area, places)).length) break;
  }
  return places;
}
