// What differs between squares and hexes in the drawing. geometry.ts has the functions that read it.
import type { Point } from "../../../ui/camera";
import type { Facing, GridName } from "../types";

export interface Grid {
  /** "hex" and "hexes". */
  cell: string;
  cells: string;
  /** What a player who cannot see the board must be told of it, after a space. */
  lie: string;
  /** Clockwise from north. */
  facings: readonly Facing[];
  /** From the centre of a cell to that of a neighbour, which is also its size across the flats. */
  across: number;
  /** From one column to the next, and how much further north every second column stands. */
  pitch: number;
  stagger: number;
  /** Its sides zigzag, so no line of them runs straight across the board. */
  winding: boolean;
  /** From the centre, clockwise. The side that lies toward the nth facing runs from the nth corner to the next. */
  corners: readonly Point[];
  /** Where a cell's height and its name are written, from its centre. */
  heightAt: Point;
  nameAt: Point;
  /** What a player measures to give a cell's size, and the side of the largest counter that suits it. */
  measure: string;
  counter: number;
}

const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

// A hex is a little larger across than a square, so that the same tray fits it at any facing.
const [FLAT, PITCH] = [56, 97];
const [NEAR, FAR] = [PITCH / 3, (2 * PITCH) / 3];

export const GRIDS: Record<GridName, Grid> = {
  squares: {
    cell: "square",
    cells: "squares",
    lie: "",
    facings: ["north", "east", "south", "west"],
    across: 100,
    pitch: 100,
    stagger: 0,
    winding: false,
    corners: points([-50, -50], [50, -50], [50, 50], [-50, 50]),
    heightAt: { x: -41, y: -32 },
    nameAt: { x: -44, y: 44 },
    measure: "Square size",
    counter: 85,
  },
  hexes: {
    cell: "hex",
    cells: "hexes",
    lie: " Columns b, d, f and so on stand half a hex further north, so b1 is north-east of a1 and south-east of a2.",
    facings: ["north", "northeast", "southeast", "south", "southwest", "northwest"],
    across: 2 * FLAT,
    pitch: PITCH,
    stagger: FLAT,
    winding: true,
    corners: points([-NEAR, -FLAT], [NEAR, -FLAT], [FAR, 0], [NEAR, FLAT], [-NEAR, FLAT], [-FAR, 0]),
    heightAt: { x: -25, y: -39 },
    nameAt: { x: -28, y: 51 },
    measure: "Hex size, across the flats",
    counter: 80,
  },
};
