// What the war's tools are set to, and what each page of them is given.
import type { ComponentChildren } from "preact";
import type { Side } from "../../../engine/types";
import type { Tool } from "../../../features/editor/Canvas";
import type { Draft } from "../../../features/editor/draft";
import type { AreaId, MarnonScenario, Terrain } from "../types";
import type { BorderKind } from "./areas";
import type { Plan } from "./outlines";

export type Brush = "add" | "move" | "stretch" | "sea" | Terrain | BorderKind;

export interface ToolState {
  brush: Brush;
  side: Side;
  chosen: AreaId | null;
  /** The traced picture is shown. */
  tracing: boolean;
  /** Of the Rules tab. */
  section: string;
}

export const FIRST_STATE: ToolState = {
  brush: "add",
  side: "red",
  chosen: null,
  tracing: true,
  section: "figures",
};

export interface ToolContext {
  draft: Draft;
  scenario: MarnonScenario;
  plan: Plan;
  state: ToolState;
  adjust(change: Partial<ToolState>): void;
}

export interface ToolPage {
  tool(context: ToolContext): Tool;
  Controls(context: ToolContext): ComponentChildren;
}

export const areaOf = ({ areas }: MarnonScenario, id: AreaId | null) => areas.find((area) => area.id === id);
