// Sorts pointer events into taps, drags, pans and pinches. Points are in the frame's pixels.
import type { Point } from "./camera";

export interface GestureListener {
  /** A press at `from` has begun to move. True makes it a drag, and false a pan. */
  grab(from: Point): boolean;
  drag(to: Point): void;
  /** Null if the drag was called off. */
  drop(at: Point | null): void;
  pan(from: Point, to: Point, zoom: number): void;
}

const SLOP = 8;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export class Gestures {
  /** What the latest press turned out to be. It stays a tap until it moves. */
  kind: "tap" | "drag" | "pan" = "tap";
  private readonly pointers = new Map<number, Point>();

  press(id: number, at: Point, listener: GestureListener): void {
    if (this.kind === "drag" && this.pointers.size > 0) listener.drop(null);
    this.pointers.set(id, at);
    this.kind = this.pointers.size > 1 ? "pan" : "tap";
  }

  /** True if the pointer is dragging or panning. */
  move(id: number, to: Point, listener: GestureListener): boolean {
    const from = this.pointers.get(id);
    if (!from || (this.kind === "tap" && distance(from, to) < SLOP)) return false;
    if (this.kind === "tap") this.kind = listener.grab(from) ? "drag" : "pan";
    const other = [...this.pointers].find(([key]) => key !== id)?.[1];
    if (this.kind === "drag") listener.drag(to);
    else if (!other) listener.pan(from, to, 1);
    else
      listener.pan(
        middle(from, other),
        middle(to, other),
        distance(to, other) / (distance(from, other) || 1),
      );
    this.pointers.set(id, to);
    return true;
  }

  release(id: number, at: Point | null, listener: GestureListener): void {
    if (this.pointers.delete(id) && this.kind === "drag") listener.drop(at);
  }
}
