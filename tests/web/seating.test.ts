// Who plays travels in the file, a war becomes a campaign, and a mistyped die is put right.
import { describe, expect, test } from "vitest";
import { attacksOf } from "../../web/src/games/campaign/battles";
import { convert } from "../../web/src/games/campaign/convert";
import { entryOf } from "../../web/src/games/campaign/entry";
import type { CampaignView } from "../../web/src/games/campaign/types";
import { type Seating, seatingOf, withoutSeating, withSeating } from "../../web/src/table/seating";
import { corrected, latestThrow } from "../../web/src/umpire/correct";
import { loadEngine } from "./engine";
import { testTable } from "./room";

const engine = await loadEngine();

const WAR = `sandtable 1
game marnon
area home town red
area camp open red
area mill open blue
area city town blue
link camp home mill
link city mill
place red camp I 3inf
place blue mill 3inf
play
roll 6 1
first
roll 3
attack camp mill I 3inf
`;
const CAMPAIGN = WAR.replace("game marnon", "game campaign");
const ROLLS = "roll 4 4 1 2\nroll 5 5 3\n";
const PAIR = { red: { kind: "human" }, blue: { kind: "human" } } as const;

const saved = (file: string) => engine.read(file, (game) => game.save());
const stepsOf = (file: string) => engine.read(file, (game) => game.log());

describe("the players' comment", () => {
  const seats = { red: { kind: "computer", agent: "marshal:time=10" }, blue: { kind: "human" } } as const;

  test.each<Seating>([
    { seats },
    { seats: PAIR, umpiring: { realDice: [] } },
    { seats, umpiring: { realDice: ["blue"] } },
    { seats, umpiring: { realDice: ["red", "blue"] } },
  ])("is kept by the engine, and comes off whole: %j", (seating) => {
    const file = saved(withSeating(withSeating(WAR, { seats: PAIR }), seating));
    expect(seatingOf(file)).toEqual(seating);
    expect(withoutSeating(file)).toBe(saved(WAR));
  });

  test.each(["# players: two", "# players: red human, blue bot:./mine"])("is not %s", (comment) => {
    const file = WAR.replace("\narea", `\n${comment}\narea`);
    expect(seatingOf(file)).toBeUndefined();
    expect(withoutSeating(file)).toBe(file);
  });
});

describe("a war and a campaign", () => {
  test("every shipped one turns into the other and back", () => {
    for (const { game, text } of engine.scenarios()) {
      if (game !== "marnon" && game !== "campaign") continue;
      const other = convert(engine, text, game === "marnon" ? "campaign" : "marnon");
      expect(engine.inspect(other).scenario?.game).not.toBe(game);
      // A war has no battles to keep fields or rules for.
      const kept = (file: string) =>
        file.split("\n").filter((line) => line && !/^(field|battle-rules|#)/.test(line));
      expect(kept(convert(engine, other, game))).toEqual(kept(saved(text)));
    }
  });

  test("the record comes too, and a campaign's own option stays behind", () => {
    expect(convert(engine, WAR + ROLLS, "campaign")).toBe(saved(`${CAMPAIGN}dice\n${ROLLS}`));
    const either = CAMPAIGN.replace("play", "option chooser either\nplay");
    expect(convert(engine, `${either}dice\ndice\n${ROLLS}`, "marnon")).toBe(saved(WAR + ROLLS));
  });
});

test("the diary has an attack that the dice settled", () => {
  expect(attacksOf(stepsOf(`${CAMPAIGN}dice\nroll 4 4 5 5\nroll 5 5 3\n`))).toMatchObject([
    { turn: 1, end: { how: "dice", side: "blue", attackerLosses: { inf: 1 }, defenderLosses: { inf: 2 } } },
  ]);
});

test.each([
  ["nobody", [], ""],
  ["the defenders", ["blue"], "red"],
  ["the attackers", ["red"], "blue routed"],
  ["both", ["red", "blue"], ""],
])("ticks that break %s", (_, broken, held) => {
  const table = testTable(engine, CAMPAIGN, { seats: PAIR });
  const entry = () =>
    entryOf(table, table.game, table.game.view<CampaignView>().offer, table.game.ask("battle"));
  for (const side of broken) for (const tray of [1, 2, 3, 4, 5, 6]) entry().toggle(`${side} ${tray}`);
  expect(entry().held).toBe(held);
  table.close();
});

describe("correcting a real die", () => {
  test("finds the last real roll, and keeps the program's dice", () => {
    const file = WAR + ROLLS;
    expect(latestThrow(engine, file, stepsOf(file), ["red"])).toMatchObject({
      index: 4,
      faces: [4, 4, 1, 2],
    });
    expect(corrected(engine, file, 4, [4, 3, 1, 2])).toEqual({
      file: saved(`${WAR}roll 4 3 1 2\nroll 5 5 3\n`),
      dropped: 0,
    });
  });

  test("gives no side the other's decision", () => {
    const { file, dropped } = corrected(engine, WAR, 0, [1, 6]);
    expect(stepsOf(file).map(({ line }) => line)).toEqual(["roll 1 6"]);
    expect(dropped).toBe(3);
  });
});
