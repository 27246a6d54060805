// The map's colours and type.

export const INK = "#3b2f22";
export const FADED_INK = "#7a6647";
export const PAPER = "#f4ead0";
export const SEA = "#d9e2d3";
export const SEA_INK = "#4f7a80";
export const RIVER = "#8fbcc4";
export const LEAF = "#a9b57c";
export const RUBRIC = "#a3271f";
export const GOLD = "#e2b13c";

/** A side's are variables, which its army may set. */
export const SIDE_INK = { red: "var(--red-day)", blue: "var(--blue-day)" } as const;
export const SIDE_WASH = { red: "var(--red-wash)", blue: "var(--blue-wash)" } as const;

/** The sides' trays differ in tone and shape as well as hue. */
export const TRAY = {
  red: { fill: "var(--red-tray)", figure: "var(--red-figure)", edge: "var(--red-edge)", corner: 1 },
  blue: { fill: "var(--blue-tray)", figure: "var(--blue-figure)", edge: "var(--blue-edge)", corner: 6 },
} as const;

export const NEUTRAL_INK = "#5d5a48";
/** Neutrals stand on bare paper inside a broken edge, which no army's colours can be taken for. */
export const NEUTRAL_TRAY = { fill: "#e9e4d2", figure: "#33312a", edge: "#33312a", corner: 3 };

export const SERIF = '"Iowan Old Style", "Palatino Linotype", Palatino, "Book Antiqua", Georgia, serif';

/** Paper-coloured space around letters, so that they can be read over woods and hills. */
export const HALO = {
  stroke: PAPER,
  "stroke-width": 3,
  "stroke-linejoin": "round",
  "stroke-opacity": 0.8,
  "paint-order": "stroke",
} as const;
