// What the war's tools are set to, and what each page of them is given.
import type { ComponentChildren } from "preact";
import type { Side } from "../../../engine/types";
import type { Draft } from "../../../features/editor/draft";
import type { Tool } from "../../../features/editor/Easel";
import type { AreaId, MarnonScenario, Terrain } from "../types";
import type { BorderKind } from "./areas";
import type { Plan } from "./outlines";

export type Brush = "add" | "move" | "stretch" | "sea" | Terrain | BorderKind;

export interface Kit {
  brush: Brush;
  side: Side;
  chosen: AreaId | null;
  /** The traced picture is shown. */
  tracing: boolean;
}

export const FIRST_KIT: Kit = { brush: "add", side: "red", chosen: null, tracing: true };

export interface ToolContext {
  draft: Draft;
  scenario: MarnonScenario;
  plan: Plan;
  kit: Kit;
  adjust(change: Partial<Kit>): void;
}

export interface ToolPage {
  tool(context: ToolContext): Tool;
  Controls(context: ToolContext): ComponentChildren;
}

export const areaOf = ({ areas }: MarnonScenario, id: AreaId | null) => areas.find((area) => area.id === id);
