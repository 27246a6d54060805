import { describe, expect, test } from "vitest";
import { meaningOf, sectionsOf, wordsOf } from "../../web/src/features/print/excerpt";
import { printerOf } from "../../web/src/features/print/printer";
import { readSize, TILE, tilesOf } from "../../web/src/features/print/tiling";
import { loadEngine } from "./engine";

const engine = await loadEngine();

describe.each(engine.scenarios())("$name", ({ text }) => {
  const scenario = engine.read(text, (game) => game.describe());
  const printer = printerOf(scenario.game);

  // The sheets name parts of the rulebooks, which may be reworded.
  test("finds each part of the rulebook that its rules sheet takes or leaves", () => {
    for (const excerpt of printer.rules(scenario)) {
      expect(sectionsOf(excerpt).filter(({ blocks }) => blocks.length === 0)).toEqual([]);
      const whole = sectionsOf({ ...excerpt, omit: [] })
        .flatMap(({ blocks }) => blocks)
        .flatMap((block) => (block.type === "list" ? block.items.map(wordsOf) : wordsOf(block)));
      expect(excerpt.omit.filter((opening) => !whole.some((words) => words.startsWith(opening)))).toEqual([]);
    }
  });

  test("is covered by its tiles exactly, and each fits the paper", () => {
    const layout = printer.layout(scenario);
    const { least, usual, most } = printer.size;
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

test("an option is explained by the rulebook's row for its value, or else by the engine", () => {
  const option = { name: "walls", summary: "What walls do.", values: [], value: "cover" };
  expect(meaningOf(option, ["frontier"])).toMatch(/loses 1 when it attacks across a wall/);
  expect(meaningOf(option, ["marnon"])).toBe("What walls do.");
});
