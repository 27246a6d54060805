// How the log sets each event.

import type { Side, Step } from "../../engine/types";
import type { LogEntry } from "../../shell/games";
import type { MarnonEvent } from "./types";

const STYLE: Partial<Record<MarnonEvent["type"], LogEntry["style"]>> = {
  round: "heading",
  first: "quiet",
  halt: "quiet",
  pick: "quiet",
  attack: "strong",
  capture: "strong",
  reinforcement: "strong",
  end: "strong",
};

/** A great battle's dice would crowd its words out of the log. */
const MOST_LOGGED = 20;

export function diceOf(event: MarnonEvent): { face: number; side: Side | null }[] {
  if (event.type === "initiative")
    return (["red", "blue"] as const).map((side) => ({ side, face: event.faces[side] }));
  const faces = "faces" in event ? event.faces : [];
  return [...faces].sort((a, b) => a - b).map((face) => ({ side: event.side, face }));
}

export function entry(event: MarnonEvent, step: Step): LogEntry {
  const dice = diceOf(event);
  // The event's side is the one that goes first, but its words are about the one that chose.
  const side = (event.type === "first" && step.side) || undefined;
  const detail = "divisions" in event && event.type !== "enter" ? event.divisions : undefined;
  return { side, detail, style: STYLE[event.type], dice: dice.length > MOST_LOGGED ? [] : dice };
}
