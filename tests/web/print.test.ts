import { describe, expect, test } from "vitest";
import { sectionsOf } from "../../web/src/features/print/excerpt";
import { printerOf } from "../../web/src/features/print/printer";
import { readSize, TILE, tilesOf } from "../../web/src/features/print/tiling";
import { sheetOf } from "../../web/src/rulebook/Sheet";
import { loadEngine } from "./engine";

const engine = await loadEngine();

describe.each(engine.scenarios())("$name", ({ text }) => {
  const scenario = engine.read(text, (game) => game.describe());
  const printer = printerOf(scenario.game);

  test("has rules sheets that tell how it is won, without the table of options", () => {
    const titles = [
      ...(sheetOf(scenario) ?? []),
      ...printer
        .books(engine, scenario)
        .flatMap((book) => (typeof book === "string" ? sectionsOf(book) : book.sheet)),
    ].map(({ title }) => title);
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

test("a page that is cut from a rulebook has none of its asides", () => {
  const blocks = sectionsOf("frontier").flatMap((section) => section.blocks);
  expect(blocks.length).toBeGreaterThan(20);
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
