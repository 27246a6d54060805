// Game files at the stated limits, and one past each. limits.test.ts checks them, and bench/limits.ts times them.

export const MOST_BYTES = 16 * 1024 * 1024;

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, i) => make(i));
const file = (game: string, lines: string[]) => `sandtable 1\ngame ${game}\n${lines.join("\n")}\n`;
const column = (x: number) => String.fromCharCode(97 + x);

/** 64 a side on 26 by 26, in three ranks that stand `gap` rows apart. */
function battle(troops: string[], gap: number, lines: string[]) {
  const rank = (side: string, front: number, step: number, facing: string) =>
    times(64, (i) => {
      const square = `${column(2 + (i % 22))}${front - step * Math.floor(i / 22)}`;
      return `piece ${side} ${troops[i % troops.length]} ${square} ${facing}`;
    });
  return file("frontier", [
    "board 26 26",
    ...times(16, (i) => `objective ${column(5 + i)}${12 + (i % 4)} 9`),
    ...times(16, (i) => `exit ${i % 2 ? "red" : "blue"} any 1 ${column(i)}${i % 2 ? 26 : 1}`),
    ...lines,
    ...rank("red", 13 - gap / 2, 1, "north"),
    ...rank("blue", 14 + gap / 2, -1, "south"),
  ]);
}

/** 250 areas with 16 neighbours each and 128 rivers, and 99 of each kind a side in so many forces. */
function war(
  game: string,
  forces: number,
  name = (area: number) => `a${area}`,
  leader = (i: number) => `L${i}`,
) {
  const army = (side: string, parity: number) => {
    const post = (i: number) => name(2 * (i % forces) + parity);
    const share = 99 / forces;
    return [
      ...times(forces, (i) => `place ${side} ${post(i)} ${share}inf ${share}cav ${share}art ${share}eng`),
      ...times(8, (i) => `place ${side} ${post(i)} ${leader(i)}`),
      `funds ${side} 999`,
      `income ${side} 9`,
    ];
  };
  const land = ["town", "town", "open", "fortress", "woods", "town", "mountains"];
  return file(game, [
    "pool 99inf 99cav 99art 99eng",
    ...times(250, (i) => `area ${name(i)} ${land[i % land.length]} ${i % 2 ? "blue" : "red"}`),
    ...times(250, (i) => `link ${name(i)} ${times(7, (j) => name((i + j + 1) % 250)).join(" ")}`),
    ...times(250, (i) => `${i < 128 ? "river" : "link"} ${name(i)} ${name((i + 8) % 250)}`),
    ...army("red", 0),
    ...army("blue", 1),
  ]);
}

const ARMS = ["infantry", "cavalry", "infantry", "field-gun", "maxim", "infantry", "command", "light-gun"];
const padded = (start: string) => start.padEnd(400, "x");

/** None has a `limit`, so that one can be added. */
export const LARGEST = {
  battle: battle(ARMS, 6, ["hill 1 c9:h18", "wood k12:m15", "town r12:t15", "deploy red a1:z10"]),
  // Every piece reaches hundreds of squares, and every gun all of them.
  "swift battle": battle(["t0", "t1", "t2"], 6, [
    "option pass-friends yes",
    "town a1:z26",
    ...times(
      190,
      (i) => `troop t${i} ${["cavalry", "infantry", "artillery range 50"][i % 3]} move 9 power 3`,
    ),
  ]),
  war: war("marnon", 33),
  "crowded war": war("marnon", 1),
  "wordy campaign": war(
    "campaign",
    33,
    (i) => padded(`a${i}`),
    (i) => padded(`L${i}`),
  ),
  campaign: war("campaign", 9),
};

/** Neither can end before its limit: the sides cannot meet, and nobody can leave. */
export const ENDLESS = {
  battle: battle(["infantry", "cavalry"], 6, ["blocked a11:z11 a16:z16"]).replace(/^exit .*\n/gm, ""),
  war: war("marnon", 1).replace(/^(link|river) a[01] .*\n|^(link|river) a24[2-9] .*\n/gm, ""),
};

/** `start`, and then `line` as often as fits in so many bytes, with blank lines to make them up. */
export function filled(start: string, line: string, bytes = MOST_BYTES) {
  const room = bytes - start.length;
  return start + line.repeat(Math.floor(room / line.length)) + "\n".repeat(room % line.length);
}

const AT_WAR = `${LARGEST.war}play\nroll 2 1\nfirst\nroll 6\n`;

/** Ways to fill a file: how it starts, and the line to repeat. */
export const FILLINGS: Record<string, [string, string]> = {
  notes: [AT_WAR, "note red a\n"],
  "tied rolls": [`${LARGEST.war}play\n`, "roll 1 1\n"],
  overrulings: [`${LARGEST["swift battle"]}play\n`, "umpire turn c10 east\numpire turn c10 west\n"],
  comments: [LARGEST.battle, "#\n"],
  paragraphs: [LARGEST.battle, `briefing ${"word ".repeat(800)}end\n`],
  rectangles: [LARGEST.battle, `wood${" a1:z26".repeat(500)}\n`],
  borders: [LARGEST.war, `link a248${" a249".repeat(500)}\n`],
};

/** Each file, with what its refusal says. */
export const PAST_THE_LIMIT: Record<string, [() => string, string]> = {
  "27 columns": [
    () => LARGEST.battle.replace("board 26 26", "board 27 26"),
    "width must be a whole number from 2 to 26",
  ],
  "27 rows": [
    () => LARGEST.battle.replace("board 26 26", "board 26 27"),
    "height must be a whole number from 2 to 26",
  ],
  "65 pieces": [() => `${LARGEST.battle}arrive 2 blue wagon a26 south\n`, "at most 64 pieces"],
  "251 areas": [() => `${LARGEST.war}area more open\n`, "at most 250 areas"],
  "17 neighbours": [() => `${LARGEST.war}link a0 a100\n`, "at most 16 neighbours"],
  "100 of a kind": [() => `${LARGEST.war}place red a0 1cav\n`, "at most 99 figures"],
  "9 leaders": [() => `${LARGEST.war}place red a0 More\n`, "at most 8 leaders"],
  "an ID of 401 letters": [() => `${LARGEST.war}area ${padded("a")}x open\n`, "at most 400 letters"],
  "1,000 turns": [() => `${LARGEST.war}limit 1000\n`, "from 1 to 999"],
  "a line of 4,097 bytes": [() => `${LARGEST.war}${"title ".padEnd(4097, "x")}\n`, "4,096 bytes"],
  "16 MiB and a byte": [() => filled(AT_WAR, "note red a\n", MOST_BYTES + 1), "16 MiB"],
  "16 MiB of faults": [() => filled(LARGEST.war, "link a1 b\n"), "there is no area 'b'"],
};
