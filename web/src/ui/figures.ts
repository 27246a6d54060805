// The silhouettes, each facing right in a box of 100 by 100 and standing on y = 96.

export interface Drawing {
  /** Outlines to fill. */
  solid: string[];
  /** Lines to stroke, each with its width. */
  lines: [path: string, width: number][];
}

const disc = (x: number, y: number, r: number) =>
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
const HEAD = `${disc(50, 18, 5)}M47 20h5v7h-5z`;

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
} satisfies Record<string, Drawing>;

export type Figure = keyof typeof FIGURES;
