// Estimates as words.
import type { Interval } from "./types";

/** A figure and its interval, to be set side by side. */
export interface Figure {
  value: string;
  range: string;
}

function figure(interval: Interval, scale: number, digits: number, signed: boolean, unit = ""): Figure {
  const format = new Intl.NumberFormat("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: signed ? "exceptZero" : "negative",
  } as Intl.NumberFormatOptions);
  // Rounded as the engine rounds a score before it judges it.
  const write = (x: number) =>
    format.format(Math.round(x * (scale * 10 ** digits)) / 10 ** digits).replace("-", "−");
  return { value: write(interval.value) + unit, range: `${write(interval.low)} to ${write(interval.high)}` };
}

export const share = (interval: Interval) => figure(interval, 100, 1, false, "%");
/** Percentage points, but a player takes "points" for victory points. */
export const points = (interval: Interval) => figure(interval, 100, 1, true, "%");
export const mean = (interval: Interval) => figure(interval, 1, 2, false);
export const change = (interval: Interval) => figure(interval, 1, 2, true);

export const count = (n: number) => n.toLocaleString("en");

export function timeLeft(seconds: number): string {
  return seconds < 100 ? `${Math.ceil(seconds)} s left` : `${Math.round(seconds / 60)} min left`;
}
