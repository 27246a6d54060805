// What the battle's tools are set to, and what each page of them is given.
import type { ComponentChildren } from "preact";
import type { Side } from "../../../engine/types";
import type { Tool } from "../../../features/editor/Canvas";
import type { Draft } from "../../../features/editor/draft";
import type { Point } from "../../../ui/camera";
import { inWords } from "../../../ui/format";
import { squareAt } from "../map/geometry";
import type { Facing, FrontierScenario, Square, Troop, Unit } from "../types";
import type { EDGES, TERRAINS } from "./ground";

export type Brush =
  | "hill"
  | (typeof TERRAINS)[number]
  | "road"
  | "bridge"
  | (typeof EDGES)[number]
  | "label"
  | "rubber"
  | "own";
export type Aim = "objective" | "deploy" | "arrive" | "exit";

export interface ToolState {
  brush: Brush;
  level: number;
  /** The scenario's own terrain that the brush "own" paints. */
  terrain: string;
  side: Side;
  /** A troop's name, or RUBBER. */
  troop: string;
  /** How each side's next piece will face. */
  facings: Record<Side, Facing>;
  aim: Aim;
  points: number;
  due: number;
  leaver: string;
  chosen: Square | null;
  /** The chosen piece was picked out, and not just placed. */
  picked: boolean;
  /** The arrival, counted from 1, to which the next tap adds a square. */
  entering: number | null;
  /** In the Rules tab: the section that is open, and the troops that it is about. */
  section: string;
  who: string;
}

/** No troop can have this name. */
export const RUBBER = " ";

export const FIRST_STATE: ToolState = {
  brush: "hill",
  level: 1,
  terrain: "",
  side: "red",
  troop: "infantry",
  facings: { red: "north", blue: "south" },
  aim: "objective",
  points: 3,
  due: 2,
  leaver: "any",
  chosen: null,
  picked: false,
  entering: null,
  section: "troops",
  who: "",
};

export interface ToolContext {
  draft: Draft;
  scenario: FrontierScenario;
  state: ToolState;
  adjust(change: Partial<ToolState>): void;
  /** Turns to another tab. */
  open(page: string): void;
}

export interface ToolPage {
  tool(context: ToolContext): Tool;
  Controls(context: ToolContext): ComponentChildren;
}

/** A tap or a grab that does nothing off the board. */
export function onSquare<T>(scenario: FrontierScenario, use: (square: Square, at: Point) => T) {
  return (at: Point): T | null => {
    const square = squareAt(scenario, at);
    return square ? use(square, at) : null;
  };
}

/** What can be put on the board: each troop type, and each kind of blind as the troop that it moves as. */
export const placeable = ({ troops, blinds }: FrontierScenario): (Troop & { blind?: boolean })[] => [
  ...troops,
  ...blinds.flatMap(({ name, movesAs }) =>
    troops.flatMap((troop) => (troop.name === movesAs ? { ...troop, name, blind: true } : [])),
  ),
];

export const sample = (troop: Troop, side: Side): Unit => ({
  blind: false,
  ...troop,
  id: 0,
  side,
  troop: troop.name,
  named: false,
  rollsForHits: false,
  usesPower: true,
});

export const troopOptions = (troops: Troop[]) =>
  troops.map(({ name }) => ({ value: name, label: inWords(name) }));
