// How an area's name is set.

import type { Box } from "../../../ui/camera";
import type { Region } from "./chart";

export interface Lettering {
  lines: string[];
  size: number;
  /** The first line's baseline. The last line always ends just above the area's figures. */
  top: number;
  box: Box;
}

const MOST_LETTERS = 18;

export const isTown = ({ terrain }: { terrain: string }) => terrain === "town" || terrain === "fortress";

/** In Latin letters. A character of the East Asian scripts takes the room of nearly two, and an accent none. */
export const breadth = (text: string) =>
  [...text.replace(/\p{M}/gu, "")].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 1.8 : 1), 0);

export function clip(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** One line, or two as even as the spaces allow. */
export function balance(text: string, room: number): string[] {
  const words = text.split(" ");
  if (text.length <= room || words.length < 2) return [text];
  const splits = words
    .slice(1)
    .map((_, n) => [words.slice(0, n + 1).join(" "), words.slice(n + 1).join(" ")]);
  const widest = (lines: string[]) => Math.max(...lines.map((line) => line.length));
  return splits.reduce((best, next) => (widest(next) < widest(best) ? next : best));
}

export function letter(region: Region): Lettering {
  const town = isTown(region);
  const lines = (town ? [region.name] : balance(region.name, 10)).map((line) => clip(line, MOST_LETTERS));
  const longest = Math.max(...lines.map(breadth));
  const size = Math.min(town ? 13 : 11.5, 160 / longest);
  const [x, y] = region.centre;
  const top = y + (town ? 3 : 0) - (lines.length - 1) * size;
  const width = longest * size * 0.58;
  return {
    lines,
    size,
    top,
    box: { x: x - width / 2, y: top - size, width, height: lines.length * size + 3 },
  };
}
