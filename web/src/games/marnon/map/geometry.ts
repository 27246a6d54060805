// Points, lines and seeded noise for the map.

import type { Box } from "../../../ui/camera";
import type { Point } from "./atlas";

/** The usual distance between neighbouring areas. Every chart is scaled to it, and all art is drawn for it. */
export const SPAN = 100;

export const distance = (a: Point, b: Point) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const between = (a: Point, b: Point, t = 0.5): Point => [
  a[0] + (b[0] - a[0]) * t,
  a[1] + (b[1] - a[1]) * t,
];

/** Degrees clockwise from east. */
export const bearing = (from: Point, to: Point) =>
  (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

export const around = (centre: Point, radius: number, radians: number): Point => [
  centre[0] + radius * Math.cos(radians),
  centre[1] + radius * Math.sin(radians),
];

export function mean(points: Point[]): Point {
  const sum = (axis: 0 | 1) => points.reduce((total, point) => total + point[axis], 0);
  return [sum(0) / points.length, sum(1) / points.length];
}

export function bounds(points: Point[], margin = 0): Box {
  let [left, top] = points[0] ?? [0, 0];
  let [right, bottom] = [left, top];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return {
    x: left - margin,
    y: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

/** Every so many points of a line, where its fine detail would be wasted. */
export const thin = (ring: Point[], every: number) => ring.filter((_, index) => index % every === 0);

/** Points from `a` to `b`, both included, no more than `step` apart. */
export function divide(a: Point, b: Point, step: number): Point[] {
  const parts = Math.max(1, Math.ceil(distance(a, b) / step));
  return Array.from({ length: parts + 1 }, (_, part) => between(a, b, part / parts));
}

/** Whether the point lies in the shape that these closed rings make, holes allowed. */
export function inside([x, y]: Point, rings: Point[][]): boolean {
  let within = false;
  for (const ring of rings) {
    let last = ring.at(-1) as Point;
    for (const next of ring) {
      const crosses = last[1] > y !== next[1] > y;
      if (crosses && x < last[0] + ((y - last[1]) * (next[0] - last[0])) / (next[1] - last[1]))
        within = !within;
      last = next;
    }
  }
  return within;
}

export const tenths = (value: number) => Math.round(value * 10) / 10;

export const pair = ([x, y]: Point) => `${tenths(x)} ${tenths(y)}`;

export const linePath = (line: Point[]) => `M${line.map(pair).join(" ")}`;

export const ringsPath = (rings: Point[][]) => rings.map((ring) => `${linePath(ring)}Z`).join("");

/** From -1 to 1, and always the same for the same whole numbers. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) / 2 ** 31;
}

function noise(x: number, y: number, seed: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const ease = (t: number) => t * t * (3 - 2 * t);
  const [across, down] = [ease(x - column), ease(y - row)];
  const along = (at: number) => hash(column, at, seed) * (1 - across) + hash(column + 1, at, seed) * across;
  return along(row) * (1 - down) + along(row + 1) * down;
}

/**
 * Bends the paper under a point. While `height` is under a fifth of `wave` the paper does not fold, so lines
 * that were apart stay apart. The bend depends only on the place, so moving one area leaves the others alone.
 */
export function ripple([x, y]: Point, wave: number, height: number): Point {
  return [x + height * noise(x / wave, y / wave, wave), y + height * noise(x / wave, y / wave, wave + 1)];
}
