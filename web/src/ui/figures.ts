// The silhouettes, each facing right in a box of 100 by 100 and standing on y = 96.

export interface Drawing {
  /** Outlines to fill. */
  solid: string[];
  /** Lines to stroke, each with its width. */
  lines: [path: string, width: number][];
}

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

function wheel(x: number, y: number, r: number): Drawing["lines"] {
  const spokes = [0, 1, 2, 3, 4, 5].map((spoke) => {
    const [dx, dy] = [r * Math.cos((spoke * Math.PI) / 6), r * Math.sin((spoke * Math.PI) / 6)];
    return `M${x - dx} ${y - dy}L${x + dx} ${y + dy}`;
  });
  return [
    [disc(x, y, r), r / 5],
    [spokes.join(""), r / 11],
    [disc(x, y, r / 12), r / 4],
  ];
}

const MARCHING_LEGS = "M42 55h15l5 19 3 17 7 3v2H59l-5-20-5-10-4 12-10 12 4 5-2 1-9-7 11-14z";
const TUNIC = "M43 27c3-3 9-3 12 0 3 6 2 13 1 20l3 13H40l3-13c-2-7-3-14 0-20z";
const HELMET = "M40 18c3-3 2-12 9-13l1-2 1 2c5 1 5 7 8 10z";
const HEAD = `${disc(50, 18, 5)}M47 20v7h5v-7z`;

const BRACED_LEGS = "M42 55h15l7 19 2 17 7 3v2H60l-3-19-7-10-7 11-7 14 4 2v2H29l7-22z";
const BREECHES = "M41 52h16q10 12 9 24l-9 2-7-10-6 10-10-3q0-13 7-23z";
/** Long skirts, turned back. */
const COAT = "M43 27c3-3 9-3 12 0 3 6 3 13 2 20l4 19-10-6-5 13-14-3 11-23c-2-7-3-14 0-20z";
const SHOULDERED_MUSKET: Drawing["lines"] = [
  ["M51 31l4 14 11 3", 5.5],
  ["M67 55l-1-12", 4.6],
  ["M66 44L65 11", 2.8],
  ["M66 11V0", 1.4],
];

const HORSE =
  "M24 50c6-4 14-1 22 0 6 0 11-2 15-6 4-7 9-13 16-15l1-5 3 5c4 3 7 10 11 16 1 3-2 5-5 4-3-3-6-5-9-6-3 4-3 11-5 17" +
  "l8 7q2 1 1 5l-4 10-3 2-2-3 3-3 2-7-10-3-2 12v11l3 5h-6l-1-6V80l-2-11c-7 2-15 1-21-2-1 4-3 8-4 11l5 12 4 4-6 2" +
  "-2-5-6-12v-6l-7 6-4 12 2 5h-6v-6l3-13c3-4 3-8 2-13-2-6-1-11 4-14z";
const TAIL = "M24 51c-10-4-12 6-14 13-1 5-3 9-6 12 9-1 13-10 14-17z";
const RIDER = `M43 52l2-10-1-11c0-4 3-6 6-6 4 0 5 4 5 8l-1 10 4 9zM51 66h5v7l4 2v1h-9z${disc(50, 20, 4)}`;
const REINS: Drawing["lines"] = [
  ["M52 30l4 9 6 1", 3.6],
  ["M62 40q12 10 25 6", 1],
];

export const FIGURES = {
  foot: {
    solid: [MARCHING_LEGS, TUNIC, HELMET, HEAD, "M33 29h10v16h-9q-3-8-1-16z"],
    lines: [
      ["M51 31l4 13 10-2", 5.5],
      ["M66 50L65 38", 4.6],
      ["M65 40L63 10", 2.8],
      ["M63 10V1", 1.4],
    ],
  },
  spearman: {
    solid: [
      MARCHING_LEGS,
      "M43 27c3-3 9-3 12 0 3 6 2 13 1 20l7 22q-13 4-27 0l7-22c-2-7-3-14 0-20z",
      HEAD,
      "M43 17c-3-7 2-11 7-11s9 4 6 9zM44 14q-7 5-6 13 5-3 7-9z",
      "M71 0q5 8 0 16-5-8 0-16z",
      disc(37, 43, 11),
    ],
    lines: [
      ["M52 31l8 11 10-4", 5],
      ["M71 12V94", 2.2],
    ],
  },
  horse: {
    solid: [HORSE, TAIL, RIDER, "M42 20c2-2 2-9 7-10l1-2 1 2c4 1 4 6 7 8z"],
    lines: [...REINS, ["M47 29l-9-3-1-9", 3.6], ["M37 17Q44 4 60 1", 1.8]],
  },
  lancer: {
    solid: [
      HORSE,
      TAIL,
      RIDER,
      "M44 19c-2-6 2-9 6-9s8 3 5 8zM46 26q-9 3-15 15 8-1 15 2z",
      "M65 1l-16 3 7 3-6 4 14 1z",
    ],
    lines: [...REINS, ["M65 0l-4 56", 1.8]],
  },
  leader: {
    solid: [HORSE, TAIL, RIDER, "M39 19q10-14 22-1zM50 13q-1-9-11-7 4 2 7 8z", "M46 26q-10 8-14 24h14z"],
    lines: [
      ["M52 29l9-3 8-6", 3.6],
      ["M69 20L86 7", 1.7],
      ["M55 42q18 8 32 4", 1],
    ],
  },
  gun: {
    solid: [
      "M30 50q-1-7 5-8l57-10 1-1 4-1 2 10-4 1-1-1-56 15q-6 1-8-5z",
      disc(27, 50, 3),
      "M56 56l4 12L10 93l-7 3-2-5 6-3z",
    ],
    lines: [...wheel(57, 70, 24), ["M36 54l2 15", 2.5]],
  },
  maxim: {
    solid: ["M24 40h26v15H24z", "M50 41h35q3 6 0 13H50z", "M46 55h10v8H46z", "M60 70h15v12H60z"],
    lines: [
      ["M85 49h11", 3.5],
      ["M24 43h-8v9h8M30 40v-6M82 41v-4", 2.4],
      ["M51 62L12 94H6M51 62L72 94h6M51 62l-3 32", 4],
      ["M40 55q1 14 21 17", 2],
    ],
  },
  flag: {
    solid: [
      "M33 13c14-7 24 6 38 2 6-1 12-4 17-3L77 31l13 16c-14-2-20 7-34 3-9-3-15-4-23 0z",
      "M30 0l4 8-4 4-4-4z",
      "M18 96q12-9 24 0z",
    ],
    lines: [
      ["M30 8V94", 4],
      ["M29 13q-12 10-9 26", 1.6],
      ["M20 39v6", 4],
    ],
  },
  wagon: {
    solid: ["M8 27q17 5 35 4t36-4q-5 12-5 26H14q0-14-6-26z", "M10 56h70l-3 12H14z"],
    lines: [...wheel(27, 78, 16), ...wheel(66, 81, 13), ["M76 68l22 6", 2.8]],
  },
  engineer: {
    solid: [
      MARCHING_LEGS,
      TUNIC,
      HEAD,
      "M44 16l1-9h10l1 7 5 2z",
      "M12 27Q17 9 35 4 22 13 12 27z",
      "M69 74h12v13l-6 8-6-8z",
    ],
    lines: [
      ["M52 31l9 13 13 4", 5.5],
      ["M22 13l40 25", 3],
      ["M75 42v34M71 42h8", 2.8],
    ],
  },
  hoplite: {
    solid: [
      BRACED_LEGS,
      "M43 27h12l6 40H38z",
      "M44 18q0-8 7-8t7 9l-1 8-4-3-2 3h-9z",
      "M61 9C57-3 38-3 35 12q-1 8-5 13 9-1 10-11 3-9 13-6v3h2z",
      `M39 48a18 18 0 1 1 36 0a18 18 0 1 1-36 0z`,
      "M80 0q5 8 0 16-5-8 0-16z",
    ],
    lines: [
      ["M80 12V95", 2.2],
      ["M72 45h8", 5],
    ],
  },
  archer: {
    solid: [
      BRACED_LEGS,
      "M43 27c3-3 9-3 12 0 2 6 1 13 0 20l6 19H38l5-19c-2-7-3-14 0-20z",
      HEAD,
      "M59 16L50 8l-10 3 2 8zM44 12Q37 4 31 5q3 6 11 9z",
      "M37 47l6 3-11 22-6-3zM96 28l-7-3v6z",
    ],
    lines: [
      ["M53 30h27M46 31l-16-4 14-1", 4.6],
      ["M64 1Q97 29 64 60", 2.8],
      ["M64 1L55 27l9 33", 1],
      ["M55 27l35 1M38 47l2-6", 1.4],
    ],
  },
  pikeman: {
    solid: [
      BRACED_LEGS,
      BREECHES,
      "M43 27c3-3 9-3 12 0q7 11 2 20l6 12H37l6-12c-2-7-3-14 0-20z",
      HEAD,
      "M37 11q5 4 7 2 0-9 6-10 6 1 6 10 2 2 7-2-2 6-13 6t-13-6z",
      "M88 0l-1 11-4-2z",
    ],
    lines: [
      ["M52 31l8 8 12-3M46 33l4 16 12 8", 5],
      ["M86 7L44 95", 2.2],
      ["M42 55L24 70", 2],
    ],
  },
  musketeer: {
    solid: [
      BRACED_LEGS,
      BREECHES,
      TUNIC,
      HEAD,
      "M34 19q5-4 9-5l1-8h11l1 7 9-1q-8 6-31 7zM45 9Q34 1 27 12q8-4 17 1z",
      "M52 25l16 1v4l-14 5z",
    ],
    lines: [
      ["M51 32l11 9 9-10M46 31l-9 7 12-2", 4.8],
      ["M66 27h33", 2.8],
      ["M81 29l2 66M78 24l3 5 3-5", 1.6],
      ["M42 55L24 70", 2],
    ],
  },
  fusilier: {
    solid: [MARCHING_LEGS, COAT, HEAD, "M37 8q7 2 9 0 4-4 8 0 3 2 8 1l-5 7H42z", "M34 45h9v9h-10z"],
    lines: [...SHOULDERED_MUSKET, ["M45 20l-5 8", 2]],
  },
  grenadier: {
    solid: [
      MARCHING_LEGS,
      COAT,
      HEAD,
      "M44 19C39 8 43 0 50 0s9 8 6 16z",
      "M32 31h11v14H32z",
      disc(37, 27, 4),
    ],
    lines: SHOULDERED_MUSKET,
  },
  volunteer: {
    solid: [MARCHING_LEGS, TUNIC, HEAD, "M44 17l2-10 10 2v4l6 3z", "M35 46h8v10h-9z", disc(41, 30, 5)],
    lines: [
      ["M52 31l7 10 11-2M47 32l-2 13 10 3", 5],
      ["M44 55l12-7", 4.6],
      ["M54 49l31-19", 2.8],
      ["M85 29l13-8", 1.4],
    ],
  },
  rifleman: {
    solid: [
      "M40 53l14 2 15 15-3 21 8 3v2H60l-1-22-11-7-9 13-17 7-1 8h-4l-2-12 18-9z",
      "M51 29q7-4 12 2 1 8-5 17l-2 12-18-4 5-13q2-9 8-14z",
      `${disc(62, 22, 5)}M57 23l-1 8h7v-8z`,
      "M50 21l4-3q1-7 8-7t8 7l5 2z",
      "M42 27l9 3-7 16-9-4z",
    ],
    lines: [
      ["M58 34l6 12 12-2M52 36l-2 12 10 3", 5],
      ["M48 55l13-5", 4.6],
      ["M60 50l30-11", 2.8],
      ["M90 39l9-3", 1.4],
    ],
  },
  knight: {
    solid: [
      HORSE,
      TAIL,
      RIDER,
      "M22 51q20-5 40-5l15 5 3 26-6-3-5 5-6-4-6 4-6-4-6 4-6-4-6 4-6-4-6 3q-3-15 1-27z",
      "M45 12h11v5h-5v1.5h5V26H45zM51 12Q49 0 36 5q7 1 10 8z",
      "M31 28h14v11q-1 8-7 11-6-3-7-11z",
      "M57 32l3-6 3 8zM88 12l-13-2 3 4-7 1 9 2z",
    ],
    lines: [
      ["M52 30l2 6 5-4", 4],
      ["M48 39L98 5", 2.2],
    ],
  },
  cuirassier: {
    solid: [
      HORSE,
      TAIL,
      RIDER,
      "M45 28q7-6 11 1 3 7-1 12H45z",
      "M45 20q-1-7 4-8l8-4-2 6 2 5zM55 8Q44 5 40 14q-2 7-8 11 10 0 13-9z",
    ],
    lines: [
      ["M53 28l9-3 8-2", 3.6],
      ["M70 19v7M70 22l28-5", 1.7],
      ["M55 42q18 8 32 4", 1],
    ],
  },
  camel: {
    solid: [
      "M17 50q4-7 12-9 5-10 13-9t14 12q7 3 11 7 7 2 8-7l1-14q0-6 5-6l1-2 2 2q8 0 13 5 1 4-4 4l-8 1q1 22-12 27" +
        "l-10 1-1 5 7 10-3 15 4 4h-8l2-18-8-9-2 10v13l4 4h-8V79l-1-13q-9 2-17-3l-3 12 6 17 4 4h-8l-8-20v-5" +
        "l-5 8-3 13 4 4h-8l3-19 4-12q-3-8-1-15z",
      "M36 35l2-10-1-8q1-4 5-4t5 5v9l10 6-1 12 4 3h-8l-1-11z",
      disc(43, 8, 4),
      `M38 7q0-6 5-6t5 5zM39 5q-7 6-8 14 6-2 10-8z`,
    ],
    lines: [
      ["M45 18l5 8 7-1", 3.4],
      ["M57 25q14 14 35 7", 1],
      ["M17 51q-6 5-5 15", 1.8],
      ["M29 33L36 2", 1.8],
    ],
  },
  elephant: {
    solid: [
      "M12 56q2-17 22-18 14-2 26 2 6-8 16-5 10 3 11 17 0 14 2 25 1 6 6 4l2 4q-11 5-14-7l-4-14-7 1-3 7 3 24H61l-3-19-3 1" +
        "-1 18H44V79l-9-2-2 6 2 13H25l-3-14-3 14H9l4-22q-3-9-1-18z" +
        `${disc(80, 47, 1.2)}`,
      "M25 40V16h6v4h4v-4h6v4h4v-4h6v24z",
      `M63 37l1-10q4-4 7 0l2 9z${disc(68, 21, 3.4)}${disc(38, 14, 3.4)}`,
      "M79 60q9 8 20 1-7 12-22 4z",
    ],
    lines: [
      ["M12 54q-7 6-7 18", 1.8],
      ["M47 18V0M71 29l8-3 3-8", 1.8],
    ],
  },
  catapult: {
    solid: ["M4 76h90v8H4z", "M9 29q3 13 16 8z", disc(19, 27, 5), "M61 34h13v9H61z"],
    lines: [
      ["M56 76L22 37", 4.6],
      ["M67 40v38M68 46l21 31", 4.6],
      ["M32 50L13 76", 1.4],
      [`${disc(22, 86, 8)}${disc(76, 86, 8)}`, 4],
      ["M6 66l12 14M18 66L6 80", 2.2],
    ],
  },
  lorry: {
    solid: [
      "M3 38q0-7 7-7h42q6 0 6 7v20H3zM3 60h55v11H3z",
      "M61 40h15l4 17 15 2q3 1 3 5v13h-5q-3-9-12-9t-12 9H37q-3-7-11-7t-12 7H8v-7h53zM65 44v12h11l-3-12z",
    ],
    lines: [
      [`${disc(26, 84, 8.5)}${disc(81, 84, 8.5)}`, 7],
      [`${disc(26, 84, 1)}${disc(81, 84, 1)}`, 3],
    ],
  },
  tank: {
    solid: [
      "M31 54l3-14q14-5 28 0l5 6v8zM39 34h12v6H39z",
      "M5 64l9-8h60l19 10v3H5z",
      `M11 71h77q9 2 6 10L81 96H19L5 81q-2-8 6-10z${[23, 36.5, 50, 63.5, 77].map((x) => disc(x, 87, 5.4)).join("")}${disc(12, 78, 3.4)}${disc(87, 78, 3.4)}`,
    ],
    lines: [
      ["M66 47h30", 3.6],
      ["M94 47h3", 5.5],
      ["M36 40L31 14", 1],
      [[23, 36.5, 50, 63.5, 77].map((x) => disc(x, 87, 1)).join(""), 4],
    ],
  },
} satisfies Record<string, Drawing>;

export type Figure = keyof typeof FIGURES;

const THREE_ABREAST: Figure[] = ["foot", "spearman", "fusilier", "grenadier", "pikeman", "engineer"];
const TWO_ABREAST: Figure[] = ["hoplite", "archer", "musketeer", "volunteer", "rifleman"];

/** How many stand side by side on a tray, and can still be told apart. */
export const abreast = (figure: Figure) =>
  THREE_ABREAST.includes(figure) ? 3 : TWO_ABREAST.includes(figure) ? 2 : 1;
