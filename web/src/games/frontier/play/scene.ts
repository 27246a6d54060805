// The pieces in the middle of a step: the position before it, with its events so far.
import type { Step } from "../../../engine/types";
import type { Playing } from "../../../table/table";
import type { FrontierEvent, FrontierView, PlacedUnit, Square } from "../types";

export type FrontierPlaying = Playing<FrontierView, FrontierEvent>;

export interface Standing extends PlacedUnit {
  hit: boolean;
  spent: boolean;
  strength: number;
  pinned: boolean;
}

function isSpent(view: FrontierView, piece: FrontierView["pieces"][number]): boolean {
  if (view.phase === "shooting") return piece.moved;
  const moving = view.phase === "move" || view.phase === "deploy";
  return (
    piece.side === view.toAct &&
    (moving ? piece.moved && (!piece.canAct || piece.blind) : view.phase === "fire" && piece.fired)
  );
}

export function sceneOf(view: FrontierView, playing: FrontierPlaying | null): Standing[] {
  const pieces = new Map<number, Standing>(
    view.pieces.map((piece) => [piece.id, { ...piece, spent: isSpent(view, piece) }]),
  );
  for (const event of playing?.step.events.slice(0, playing.at + 1) ?? []) {
    if (event.type === "reveal" && !event.again && (event.found || event !== playing?.event))
      reveal(pieces, event);
    if (!("piece" in event)) continue;
    const before = pieces.get(event.piece.id);
    const hit = (before?.hit ?? false) || (event.type === "effect" && event.hit);
    // A piece that goes is still there while its going is shown.
    if (isGoing(event) && event !== playing?.event) pieces.delete(event.piece.id);
    else
      pieces.set(event.piece.id, {
        ...event.piece,
        ...conditionAfter(event, before),
        hit,
        spent: before?.spent ?? false,
      });
  }
  return [...pieces.values()];
}

function reveal(
  pieces: Map<number, Standing>,
  { blind, found }: { blind: PlacedUnit; found: PlacedUnit | null },
): void {
  const spent = pieces.get(blind.id)?.spent ?? false;
  if (found)
    pieces.set(blind.id, { ...found, strength: found.fullStrength, pinned: false, hit: false, spent });
  else pieces.delete(blind.id);
}

function conditionAfter(event: FrontierEvent & { piece: PlacedUnit }, before: Standing | undefined) {
  return {
    strength: event.type === "damage" ? event.strength : (before?.strength ?? event.piece.fullStrength),
    pinned: event.type === "pin" || (event.type !== "rally" && !!before?.pinned),
  };
}

export const isGoing = (event: FrontierEvent) =>
  event.type === "removal" ||
  event.type === "leave" ||
  (event.type === "reveal" && !event.again && !event.found);

/** The squares through which an event takes its piece. */
export function pathOf(event: FrontierEvent): Square[] {
  if (event.type === "move") return event.path;
  return event.type === "set" || event.type === "advance" || event.type === "retreat"
    ? [event.from, event.piece.square]
    : [];
}

/** Where to look during an event. */
export function focusOf(event: FrontierEvent): Square | null {
  if (event.type === "shot" || event.type === "fall") return event.target;
  if (event.type === "attack" || event.type === "shoot") return event.odds.defender.square;
  if (event.type === "shooting") return event.target.square;
  if (event.type === "reveal") return event.blind.square;
  return "piece" in event ? event.piece.square : null;
}

/** The events of the latest shot or battle, until the next order that has no part in it. */
export function latestThrows(steps: Step<FrontierEvent>[]): FrontierEvent[] {
  const follows = ({ kind, verb }: Step) =>
    kind === "roll" || ["retreat", "stand", "advance", "hold"].includes(verb);
  return steps.slice(steps.findLastIndex((step) => !follows(step)) + 1).flatMap(({ events }) => events);
}

/** The paths of the moves in a side's latest turn. */
export function latestMoves(steps: Step<FrontierEvent>[], side: string): Square[][] {
  const paths: Square[][] = [];
  for (let index = steps.length - 1; steps[index]?.game === steps.at(-1)?.game && index >= 0; index--)
    for (const event of steps[index]?.events.toReversed() ?? []) {
      if (event.side !== side) continue;
      if (event.type === "turn") return paths;
      if (event.type === "move") paths.push(event.path);
    }
  return paths;
}
