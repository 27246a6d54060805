// From the colours that two sides have chosen to those that they are drawn in. Whatever is chosen, one side's trays
// are dark beside the other's, and what is written on a tray, or in a side's colour, can be read.
import type { BySide, Side } from "../engine/types";

/** Each is "#rrggbb", and is a CSS variable such as --red-tray. */
export interface Palette {
  tray: string;
  figure: string;
  edge: string;
  /** A tray's front. */
  trim: string;
  /** For lines on the map and for text, by day; then for text in the dark theme. */
  day: string;
  night: string;
  /** Laid thinly over the side's land. */
  wash: string;
}

export interface Palettes extends BySide<Palette> {
  /** The side whose trays were made paler or darker than it chose, if the two were too close. */
  adjusted?: { side: Side; to: "paler" | "darker" };
}

/** WCAG's ratios, for shapes and for text. */
export const [SHAPE_CONTRAST, TEXT_CONTRAST] = [3, 4.5];
const [WHITE, BLACK, CREAM] = ["#ffffff", "#000000", "#fdf3dc"];
/** The darkest paper by day, and the palest by night. */
const [DAY_PAPER, NIGHT_PAPER] = ["#dfd2af", "#322d23"];
/** For a side that has chosen none: its usual tray, and then one of the other tone. */
const USUAL: BySide<string[]> = { red: ["#a52f26", "#f3cdc4"], blue: ["#cfdff0", "#24477c"] };
const USUAL_INK: BySide<string> = { red: "#a3271f", blue: "#24508f" };

const channels = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function mix(colour: string, toward: string, share: number): string {
  const ends = channels(toward);
  const bytes = channels(colour).map((byte, n) => Math.round(byte + ((ends[n] ?? 0) - byte) * share));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** The colour, moved toward black or white just far enough to stand out from the ground. */
function against(colour: string, ground: string, ratio: number, toward: string, from = 0): string {
  const STEPS = 40;
  for (let step = from * STEPS; step < STEPS; step++) {
    const moved = mix(colour, toward, step / STEPS);
    if (contrast(moved, ground) >= ratio) return moved;
  }
  return toward;
}

const isDark = (colour: string) => contrast(colour, WHITE) >= TEXT_CONTRAST;

function paletteOf(tray: string, own: string, trim?: string): Palette {
  // A white side is known by its trim, where paper would swallow its own colour.
  const ink = trim && contrast(own, WHITE) < 1.3 ? trim : own;
  const figure = isDark(tray)
    ? against(CREAM, tray, TEXT_CONTRAST, WHITE)
    : against(ink, tray, 1.5 * TEXT_CONTRAST, BLACK);
  const edge = against(ink, DAY_PAPER, 2 * TEXT_CONTRAST, BLACK);
  return {
    tray,
    figure,
    edge,
    trim: trim && contrast(trim, tray) >= 1.7 ? trim : isDark(tray) ? "#e0a92e" : edge,
    day: against(ink, DAY_PAPER, TEXT_CONTRAST, BLACK),
    night: against(ink, NIGHT_PAPER, 1.4 * TEXT_CONTRAST, WHITE),
    wash: isDark(ink) ? mix(ink, WHITE, 0.15) : against(ink, DAY_PAPER, 1.6, BLACK),
  };
}

/** Of two dark colours one becomes a pale tray with its figures in that colour. Of two pale ones, one is darkened. */
function parted(trays: BySide<string>): Palettes["adjusted"] & { tray: string } {
  const [darker, paler]: [Side, Side] =
    luminance(trays.red) <= luminance(trays.blue) ? ["red", "blue"] : ["blue", "red"];
  if (!isDark(trays[darker]))
    return { side: darker, to: "darker", tray: against(trays[darker], trays[paler], 3.2, BLACK) };
  const [side, other]: [Side, Side] = isDark(trays[paler]) ? ["blue", "red"] : [paler, darker];
  const tray = against(trays[side], trays[other], 3.2, WHITE, isDark(trays[side]) ? 0.8 : 0);
  return { side, to: "paler", tray };
}

/** Each side gives its main colour and its trim, or nothing. */
export function palettesOf(chosen: BySide<string[]>): Palettes {
  const trayOf = (side: Side, other: string | undefined) =>
    chosen[side][0] ?? USUAL[side].find((tray) => !other || contrast(tray, other) >= SHAPE_CONTRAST);
  const trays = {
    red: trayOf("red", chosen.blue[0]) ?? "#a52f26",
    blue: trayOf("blue", chosen.red[0]) ?? "#24477c",
  };
  const change = contrast(trays.red, trays.blue) < SHAPE_CONTRAST ? parted(trays) : undefined;
  if (change) trays[change.side] = change.tray;
  const of = (side: Side) => paletteOf(trays[side], chosen[side][0] ?? USUAL_INK[side], chosen[side][1]);
  return { red: of("red"), blue: of("blue"), adjusted: change && { side: change.side, to: change.to } };
}
