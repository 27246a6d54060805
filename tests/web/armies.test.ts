// Armies, pictures and a report's own words: through the engine, and back.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Army } from "../../web/src/engine/types";
import { inLines, picturesSize, withoutPictures } from "../../web/src/features/armies/pictures";
import { armyFile, turnedOut } from "../../web/src/features/armies/statements";
import { gameFrom, letterOf, newGame } from "../../web/src/features/mail/game";
import { checkReply } from "../../web/src/features/mail/reply";
import { guestArmy } from "../../web/src/features/remote/guestArmy";
import { recordOf, withCommentary } from "../../web/src/features/report/commentary";
import { lookOf } from "../../web/src/ui/armies";
import { CHARGES, PATTERNS } from "../../web/src/ui/Flag";
import { FIGURES } from "../../web/src/ui/figures";
import { contrast, palettesOf } from "../../web/src/ui/palette";
import { loadEngine } from "./engine";
import { mismatches } from "./json-types";

const engine = await loadEngine();

/** Only a raster's head is read, so the rest is padding. */
const address = (type: string, head: string, bytes = 60) =>
  `data:image/${type};base64,${Buffer.from(head.replaceAll(" ", "").padEnd(2 * bytes, "0"), "hex").toString("base64")}`;
const hex = (number: number, bytes: number) => number.toString(16).padStart(2 * bytes, "0");
const png = (width: number, height: number, bytes?: number) =>
  address("png", `89504e470d0a1a0a 0000000d 49484452 ${hex(width, 4)}${hex(height, 4)}`, bytes);
const webp = (chunk: string) => address("webp", `52494646 00000000 57454250 565038${chunk}`);

const BATTLE = `sandtable 1
game frontier
board 6 6
troop guards infantry move 2 power 5
piece red guards b2 north
piece red infantry c2 north
piece red infantry d2 north
name d2 The Rest
piece blue cavalry c5 south
`;

const VERDANY: Army = {
  name: "Verdany # <b>",
  colours: ["#1f5c38", "#e6b635"],
  flag: { pattern: "cross", colours: ["#1f5c38", "#ffffff"], charge: { shape: "star", colour: "#e6b635" } },
  looks: [
    { troop: "infantry", figure: "pikeman" },
    { troop: "cavalry", image: png(100, 100, 9000) },
  ],
  trayNames: true,
  regiments: [{ troop: "infantry", name: "Green Guards, 1st" }],
};

const described = (file: string) => engine.read(file, (game) => game.describe());
const shipped = (name: string) => engine.scenarios().find((each) => each.name === name)?.text ?? "";
const faultsOf = (...lines: string[]) =>
  engine.inspect(`${BATTLE}${lines.join("\n")}\n`).problems.map(({ message }) => message);

test("an army comes back whole from its own file, and from a game of any kind, whose play it leaves alone", () => {
  expect(engine.readArmy(armyFile(VERDANY))).toEqual(VERDANY);
  for (const plain of [BATTLE, shipped("border-war"), shipped("douane-affair")]) {
    const file = turnedOut(engine, plain, { red: VERDANY, blue: { ...VERDANY, name: "Other" } });
    const saved = engine.read(file, (game) => game.save());
    const { armies } = described(saved);
    expect([armies?.red, armies?.blue]).toEqual([VERDANY, { ...VERDANY, name: "Other" }]);
    expect(mismatches("engine.Armies", armies)).toEqual([]);
    expect(engine.inspect(file).warnings).toEqual([]);
    const signatureOf = (text: string) =>
      engine.read(text, (game) => engine.wasm.json("sandtable_bench", game.handle, 2, 1n));
    expect(signatureOf(file)).toEqual(signatureOf(plain));
  }
});

test("a second army takes the first one's place, and its pictures go with it", () => {
  const plain: Army = { name: "Plain", colours: [], looks: [], trayNames: false, regiments: [] };
  const file = turnedOut(engine, turnedOut(engine, BATTLE, { red: VERDANY }), { red: plain });
  expect(picturesSize(file)).toBe(0);
  expect(described(file)).toMatchObject({ sides: { red: "Plain" } });
  expect(described(file).armies).toBeUndefined();
});

test("pieces take their troop's names and then their kind's, and a side's look comes before that of both", () => {
  const { scenario, view } = engine.read(
    `${BATTLE}regiment red inf Buffs\nregiment red guards Greys\nlook both guards archer\nlook red infantry tank\n`,
    (game) => game.position(),
  );
  expect(view.pieces.slice(0, 3).map(({ name }) => name)).toEqual(["Greys", "Buffs", "The Rest"]);
  expect(lookOf(scenario.armies, "red", "guards", "infantry")?.figure).toBe("tank");
  expect(lookOf(scenario.armies, "blue", "guards", "infantry")?.figure).toBe("archer");
});

test("pieces that come later take the next names, and keep them", () => {
  const names = (header: string, ...steps: string[]) =>
    engine.read(
      `${BATTLE}${[..."ABCDEF"].map((name) => `regiment red infantry ${name}\n`).join("")}regiment red cavalry Greys\n${header}`,
      (game) => {
        for (const step of ["roll 6 1", ...steps]) game.play(step);
        const { pieces, waiting } = game.view();
        return [...pieces, ...waiting].flatMap(({ id, side, name }) =>
          side === "red" && id > 2 ? name : [],
        );
      },
    );
  const brought = ["infantry a1", "cavalry b1", "infantry c1"].map(
    (piece) => `then help bring red ${piece} north\n`,
  );
  expect(names(`event help when sequence 1\n${brought.join("")}`)).toEqual(["D", "Greys", "E"]);

  const waves = "column more red\nmember more b2\nenter more a1 north\nwaves more 1 after 0\n";
  expect(names(waves, "umpire remove b2")).toEqual(["D"]);

  const blinds =
    "blind dust as infantry 1-3 infantry 4-6 cavalry\npiece red dust a1 north\npiece red dust b1 north\n";
  expect(names(blinds, "umpire reveal b1 infantry")).toEqual(["Blind (dust)", "E"]);
  expect(names(blinds, "umpire reveal b1 infantry", "umpire reveal a1 infantry")).toEqual(["D", "E"]);
});

test("a guest's army goes without its pictures if the server would not take them", () => {
  expect(guestArmy(engine, BATTLE, "blue", VERDANY).statements).toContain(
    "look blue cavalry image blue-guest-1",
  );
  const looks = ["infantry", "cavalry"].map((troop) => ({ troop, image: png(100, 100, 29_000) }));
  const { whole, statements } = guestArmy(engine, BATTLE, "blue", { ...VERDANY, looks });
  expect([whole, picturesSize(statements.join("\n"))]).toEqual([false, 0]);
  expect(faultsOf(...statements)).toEqual([]);
});

test("a campaign's battle is fought in the campaign's colours, which its saved header does not repeat", () => {
  const offer = readFileSync("tests/fixtures/0.1/offer.sand", "utf8");
  engine.read(turnedOut(engine, offer, { red: VERDANY }), (game) => {
    game.play("fight");
    expect(game.position().scenario.game).toBe("frontier");
    expect(game.position().scenario.armies?.red.looks).toEqual(VERDANY.looks);
    expect(game.save()).not.toMatch(/^battle (image|colours)/m);
  });
});

test("the page draws just the figures, patterns and charges that the engine knows", () => {
  const offered = (line: string) =>
    /must be (.*), not/
      .exec(faultsOf(line)[0])?.[1]
      .split(/, | or /)
      .sort();
  expect(offered("look red infantry x")).toEqual(Object.keys(FIGURES).sort());
  expect(offered("flag red x")).toEqual(Object.keys(PATTERNS).sort());
  expect(offered("flag red plain red with x")).toEqual(Object.keys(CHARGES).sort());
});

const flagOf = (picture: string) => ["flag red image it", ...inLines("image it", picture)];

test.each<[string, string[]]>([
  ["without the #", ["colours red #1f5c38"]],
  ["did you mean 'green'", ["colours red gren"]],
  ["at most 3 colours", ["flag red cross red white blue gold"]],
  ["at most 40 letters", [`regiment red infantry ${"x".repeat(41)}`]],
  ["at most 200 regiments", Array(201).fill("regiment red infantry Buffs")],
  ["start, end, or a turn", ["report-text 0 Hello"]],
  ["must be a PNG, a JPEG or a WebP", flagOf(`,${btoa(`<svg>${" ".repeat(9000)}</svg>`)}`)],
  ["written in base64", ["image it https://example.org/a.png"]],
  ["damaged or cut short", ["flag red image it", "image it iVBORw0KGgoA"]],
  ["is 257 by 9 pixels", flagOf(png(257, 9))],
  ["is 400 by 300 pixels", flagOf(address("jpeg", "ffd8 ffe0 0004 0000 ffc4 0002 ffc0 0011 08 012c 0190"))],
  ["is 400 by 300 pixels", flagOf(webp("20 00000000 000000 9d012a 9001 2c01"))],
  ["is 400 by 300 pixels", flagOf(webp("4c 00000000 2f 8fc14a00"))],
  ["is 400 by 300 pixels", flagOf(webp("58 00000000 00000000 8f0100 2b0100"))],
  ["can have at most 40000", flagOf(png(9, 9, 30_003))],
  ["at most 200000 letters", inLines("image it", png(9, 9, 160_000))],
  ["at most 1600 each way", ["report-photo 1 it", ...inLines("image it", png(9, 1601))]],
  ["in all", Array.from({ length: 11 }, (_, n) => inLines(`image p${n}`, png(9, 9, 149_000))).flat()],
  ["at most 100 pictures", Array.from({ length: 101 }, (_, n) => inLines(`image p${n}`, png(9, 9))).flat()],
])("one refusal says “%s”", (cause, lines) => {
  expect(faultsOf(...lines)).toEqual([expect.stringContaining(cause)]);
});

test("a letter without the pictures is the same game, and its reader keeps those that they had", () => {
  const source = turnedOut(engine, BATTLE, { red: VERDANY });
  const held = { ...newGame(engine, source, { id: "0123456789ab", side: "red" }), shared: 0, number: 1 };
  const friends = gameFrom(engine, { ...letterOf(held, 0), file: withoutPictures(held.file) }, "blue");
  expect(described(friends.file).armies?.red.looks).toEqual([VERDANY.looks[0]]);
  const reply = letterOf({ ...friends, file: `${friends.file}play\nresign blue\n` }, 1);
  expect(checkReply(engine, held, reply)).toEqual({ kind: "follows" });
  expect(described(gameFrom(engine, reply, "red", held).file).armies?.red).toEqual(VERDANY);
});

test("a report's words are kept in the game, and are no part of a scenario that is made from it", () => {
  const comments = [
    { place: "start" as const, text: "# <script>, and more" },
    { place: 2, text: "#1 gun", image: png(1000, 700, 9000) },
    { place: "end" as const, text: "", image: png(5, 5) },
  ];
  const plain = engine.read(`${turnedOut(engine, BATTLE, { red: VERDANY })}\nplay\nroll 6 1\n`, (game) =>
    game.save(),
  );
  const file = engine.read(withCommentary(engine, plain, comments), (game) => game.save());
  expect(engine.read(file, (game) => game.commentary())).toEqual(comments);
  expect(recordOf(file)).toBe(recordOf(plain));
  expect(engine.read(withCommentary(engine, file, []), (game) => game.save())).toBe(plain);
  const restated = engine.read(file, (game) => game.ask<{ file: string }>("scenario").file);
  expect(restated).not.toMatch(/report-|photo/);
  expect(described(restated).armies?.red).toEqual(VERDANY);
});

test("whatever two sides choose, their trays differ in tone and all lettering can be read", () => {
  const levels = ["00", "70", "aa", "ff"];
  const colours = levels.flatMap((r) => levels.flatMap((g) => ["00", "ff"].map((b) => [`#${r}${g}${b}`])));
  const faint = [[], ...colours].flatMap((red) =>
    colours.flatMap((blue) => {
      const both = palettesOf({ red, blue });
      const readable = [both.red, both.blue].every(
        ({ tray, figure, day, night }) =>
          Math.min(contrast(figure, tray), contrast(day, "#e4d7ba"), contrast(night, "#322d23")) >= 4.5,
      );
      return readable && contrast(both.red.tray, both.blue.tray) >= 3 ? [] : `${red} ${blue}`;
    }),
  );
  expect(faint).toEqual([]);
  expect(palettesOf({ red: ["#1f5c38"], blue: ["#f8f5ec"] })).toMatchObject({
    red: { tray: "#1f5c38" },
    blue: { tray: "#f8f5ec" },
    adjusted: undefined,
  });
});
