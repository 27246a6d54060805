// The map's colours and type. They are attributes, not a style sheet, so that a map saved as SVG keeps them.

export const INK = "#3b2f22";
export const FADED_INK = "#7a6647";
export const PAPER = "#f4ead0";
export const SEA = "#d9e2d3";
export const SEA_INK = "#4f7a80";
export const RIVER = "#8fbcc4";
export const LEAF = "#a9b57c";
export const GOLD = "#e2b13c";

export const SIDE_INK = { red: "#a3271f", blue: "#24508f" } as const;
export const SIDE_WASH = { red: "#e0705a", blue: "#4f93e0" } as const;

/** The sides' trays differ in tone and shape as well as hue. */
export const TRAY = {
  red: { fill: "#a52f26", figure: "#fdf3dc", edge: "#4f120d", corner: 1 },
  blue: { fill: "#cfdff0", figure: "#17335a", edge: "#17335a", corner: 6 },
} as const;

export const SERIF = '"Iowan Old Style", "Palatino Linotype", Palatino, "Book Antiqua", Georgia, serif';

/** Paper-coloured space around letters, so that they can be read over woods and hills. */
export const HALO = {
  stroke: PAPER,
  "stroke-width": 3,
  "stroke-linejoin": "round",
  "stroke-opacity": 0.8,
  "paint-order": "stroke",
} as const;
