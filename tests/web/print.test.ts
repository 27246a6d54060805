import { describe, expect, test } from "vitest";
import type { Scenario } from "../../web/src/engine/types";
import { sectionsOf } from "../../web/src/features/print/excerpt";
import { printerOf } from "../../web/src/features/print/printer";
import { readSize, TILE, tilesOf } from "../../web/src/features/print/tiling";
import { loadEngine } from "./engine";

const engine = await loadEngine();

describe.each(engine.scenarios())("$name", ({ text }) => {
  const scenario = engine.read(text, (game) => game.describe());
  const printer = printerOf(scenario.game);

  test("has rules sheets that tell how it is won, without the table of options", () => {
    const titles = printer
      .rules(scenario)
      .flatMap(sectionsOf)
      .map(({ title }) => title);
    expect(titles).toContain("Winning");
    expect(titles).not.toContain("Options");
  });

  test("is covered by its tiles exactly, and each fits the paper", () => {
    const layout = printer.layout(scenario);
    const { least, usual, most } = printer.size(scenario);
    for (const size of [least, usual * 25.4, most]) {
      const scale = size / layout.measure;
      const boxes = tilesOf(layout, scale)
        .flat()
        .map(({ box }) => box);
      const area = boxes.reduce((sum, { width, height }) => sum + width * height, 0);
      expect(area).toBeCloseTo(layout.board.width * layout.board.height);
      for (const { x, y, width, height } of boxes) {
        expect(Math.min(width, height)).toBeGreaterThan(0);
        expect(Math.max((width * scale) / TILE.width, (height * scale) / TILE.height)).toBeLessThanOrEqual(1);
        if (layout.grid) expect([x % layout.grid, y % layout.grid].map(Math.abs)).toEqual([0, 0]);
      }
    }
  });
});

test("a rules sheet has just the missions that its scenario uses, and none of the rulebook's asides", () => {
  const sheet = (statements: string) => {
    const { scenario } = engine.inspect(`sandtable 1\ngame frontier\n${statements}`);
    return printerOf("frontier")
      .rules(scenario as Scenario)
      .flatMap(sectionsOf);
  };
  const missions = (statements: string) =>
    sheet(statements)
      .find(({ title }) => title === "Missions")
      ?.blocks.map((block) => block.type === "list" && block.items.length);
  const uses = [
    "deploy red a1",
    "arrive 2 red maxim a1 n",
    "exit red any 1 a1",
    "piece red wagon b1 n",
    "blocked c1",
  ];
  expect(missions("")).toBeUndefined();
  for (const statement of uses) expect(missions(statement)).toEqual([1]);
  expect(missions(uses.join("\n"))).toEqual([5]);
  const blocks = sheet("").flatMap(({ blocks }) => blocks);
  expect(blocks.filter(({ raw, type }) => type === "code" || raw.includes("<!--"))).toEqual([]);
});

test("twelve squares of three inches each way take 24 tiles, which know their neighbours", () => {
  const board = { x: 0, y: 0, width: 1200, height: 1200 };
  const tiles = tilesOf({ frame: board, board, measure: 100, grid: 100 }, 0.762);
  expect(tiles.map((row) => row.length)).toEqual([6, 6, 6, 6]);
  expect(tiles[1]?.[5]).toEqual({
    name: "B6",
    box: { x: 1000, y: 300, width: 200, height: 300 },
    neighbours: { above: "A6", below: "C6", left: "B5" },
  });
});

test("a size is a number and a unit", () => {
  expect(["1.5in", "40mm", "3", "in"].map(readSize)).toEqual([
    { amount: 1.5, unit: "in" },
    { amount: 40, unit: "mm" },
    null,
    null,
  ]);
});
