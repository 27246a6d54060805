// What print-and-play needs of a game. `games/NAME/print/index.ts` exports a Printer as its default.
import type { ComponentChildren, ComponentType } from "preact";
import type { Engine, Position } from "../../engine/engine";
import type { Scenario, Side, View } from "../../engine/types";
import type { SheetSection } from "../../rulebook/types";
import type { Box } from "../../ui/camera";

/** How a game's Picture is laid on the table. */
export interface Layout {
  /** The Picture's viewBox. */
  frame: Box;
  /** The part of it that is printed in tiles. */
  board: Box;
  /** The length in the drawing to which the player gives a size. */
  measure: number;
  /** Tiles are cut only at multiples of this, if it is set. */
  grid?: number;
  /** The side of a counter. */
  counterSide: number;
}

export interface Counter {
  /** SVG in a box from -50 to 50 each way. */
  face: ComponentChildren;
  name: string;
  detail?: string;
}

/** A rulebook by its game's name, or house rules that take its place. */
export type Book = string | { title: string; sheet: SheetSection[] };

export interface Printer<S extends Scenario = Scenario, V extends View = View> {
  /** What the player gives a size to, the usual size in inches, and its bounds in millimetres. */
  size(scenario: S): { label: string; usual: number; least: number; most: number };
  layout(scenario: S): Layout;
  /** More SVG for the full-size board. */
  Overprint?: ComponentType<{ scenario: S }>;
  /** One side's order of battle, with boxes to tick. */
  Roster: ComponentType<Position<S, V> & { side: Side }>;
  /** What the scenario sets beyond its briefing, such as objectives: a sentence for each. */
  terms(position: Position<S, V>): string[];
  counters(position: Position<S, V>): Counter[];
  /** The rulebooks that are printed, one page each, besides any sheet that the engine writes. */
  books(engine: Engine, scenario: S): Book[];
}

const found = import.meta.glob<Printer>("../../games/*/print/index.ts", { eager: true, import: "default" });

export function printerOf(game: string): Printer {
  const printer = found[`../../games/${game}/print/index.ts`];
  if (!printer) throw new Error(`this page cannot print the game "${game}"`);
  return printer;
}
