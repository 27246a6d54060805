// The page's geometry and the editor's tools on hexes, held to what the engine reads.
import { describe, expect, test } from "vitest";
import { type Change, Draft } from "../../web/src/features/editor/draft";
import { TILE, tilesOf } from "../../web/src/features/print/tiling";
import { generate } from "../../web/src/features/surprise/generator";
import { crossingAt } from "../../web/src/games/frontier/editor/bridges";
import { addEdges, among, cutEdges, cutRoads, layRoad } from "../../web/src/games/frontier/editor/ground";
import { regrid } from "../../web/src/games/frontier/editor/regrid";
import {
  cursorAfter,
  edgesAlong,
  edgesNear,
  squaresAlong,
} from "../../web/src/games/frontier/editor/squares";
import {
  beside,
  between,
  cellOf,
  centreOf,
  cornersOf,
  facingsOf,
  squareAt,
} from "../../web/src/games/frontier/map/geometry";
import { outline, rimOf } from "../../web/src/games/frontier/map/outline";
import printer from "../../web/src/games/frontier/print";
import type { FrontierScenario, GridName, Reach } from "../../web/src/games/frontier/types";
import { loadEngine } from "./engine";

const engine = await loadEngine();
const fileOf = (statements: string) => `sandtable 1\ngame frontier\n${statements.replaceAll("; ", "\n")}\n`;
const scenarioOf = (file: string) => engine.inspect(file).scenario as FrontierScenario;
const onHexes = (statements: string) => fileOf(`grid hexes; board 6 6; ${statements}`);
const statementsOf = (draft: Draft) => draft.file.trim().split("\n").slice(2).filter(Boolean).join("; ");
const board = scenarioOf(onHexes(""));
const centre = (hex: string) => centreOf(board, hex);
const sideOf = (a: string, b: string) => between(centre(a), centre(b));

function changed(statements: string, change: Change): FrontierScenario {
  const draft = new Draft(engine, onHexes(statements));
  draft.edit(change);
  expect(draft.inspection.value.problems.filter((problem) => !draft.isLack(problem))).toEqual([]);
  return scenarioOf(draft.file);
}

describe("the drawing", () => {
  test("finds each hex again at its centre and just inside each corner", () => {
    for (const { square } of board.ground)
      for (const point of [centre(square), ...cornersOf(board, cellOf(square), 1)])
        expect(squareAt(board, point)).toBe(square);
    expect(squareAt(board, { x: 64, y: 20 })).toBeNull();
  });

  test.each(["c3", "d3"])("puts the hex that a piece at %s faces where the engine does", (hex) => {
    for (const facing of facingsOf(board)) {
      const file = onHexes(
        `piece red infantry ${hex} north; piece blue infantry ${beside(board, hex, facing)} ${facing}`,
      );
      const { destinations } = engine.read(`${file}play\nroll 6 1\n`, (game) =>
        game.ask<Reach>(`reach ${hex}`),
      );
      const turns = destinations.find(({ square }) => square === hex)?.facings ?? [];
      const faced = turns.find(({ faces }) => faces)?.facing ?? "north";
      expect(faced).toBe(facing);
    }
  });

  test.each([
    ["b2 c3", 1],
    ["c2 d3", 2],
    ["c2 b2 b3 c4 d3 d2", 2],
  ])("gives the wood %s its %i outlines, which keep to its hexes", (hexes, count) => {
    const wooded = scenarioOf(onHexes(`wood ${hexes}`));
    const loops = outline(wooded, (patch) => patch.wood, { inset: 16, waver: 2 });
    expect(loops).toHaveLength(count);
    expect(hexes.split(" ")).toEqual(
      expect.arrayContaining(loops.flat().map((point) => squareAt(board, point))),
    );
  });

  test("has one rim, of every outer side", () => {
    expect(rimOf(board).map((loop) => loop.length)).toEqual([4 * (6 + 6) - 2]);
  });

  test("is printed at 100 mm across the flats, on tiles that fit, with counters that fit a hex", () => {
    const layout = printer.layout(board);
    const scale = 100 / layout.measure;
    expect((centre("a1").y - centre("a2").y) * scale).toBeCloseTo(100);
    expect(layout.counterSide * scale).toBeLessThan(100 * (Math.sqrt(3) - 1));
    const boxes = tilesOf(layout, scale).flatMap((row) => row.map(({ box }) => box));
    expect(boxes).toHaveLength(12);
    for (const { width, height } of boxes)
      expect(width * scale <= TILE.width && height * scale <= TILE.height).toBe(true);
  });
});

describe("the editor", () => {
  test("lays a road from any hex to any other, and cuts one at a hex of a slanting leg", () => {
    for (const [index, { square }] of board.ground.entries()) {
      const path = squaresAlong(
        board,
        [centre(square), centre(board.ground[(index * 7 + 11) % 36]?.square ?? "")],
        true,
      );
      expect(changed("", (script) => layRoad(script, board, path)).roads).toHaveLength(path.length - 1);
    }
    expect(
      changed("road a1 e3", (script) => cutRoads(script, board, among(["c2"]))).roads.map(String),
    ).toEqual(["a1,b1", "d2,e3"]);
  });

  test("follows sides with a drag, and takes one up however it was written", () => {
    const edges = edgesAlong(
      board,
      [centre("c3"), ...cornersOf(board, cellOf("c3")), centre("c3")].slice(1, -2),
    );
    expect(edges).toEqual(["c3/c4", "c3/d3", "c3/d2", "c2/c3"]);
    expect(changed("", (script) => addEdges(script, "wall", edges)).walls).toHaveLength(4);
    const [tapped] = edgesNear(board, sideOf("c3", "d2"));
    const cut = changed("wall d2/c3 c3/d3", (script) =>
      cutEdges(script, "wall", (pair) => pair.join("/") === tapped),
    );
    expect(cut.walls).toEqual([["c3", "d3"]]);
  });

  test("bridges a river by the shortest way, and a river line on a slanting side", () => {
    expect(crossingAt(scenarioOf(onHexes("river c1:c6")), centre("c3"))).toEqual(["b2", "c3", "d3"]);
    expect(crossingAt(scenarioOf(onHexes("river-line d2/c3")), sideOf("c3", "d2"))).toEqual(["c3", "d2"]);
  });

  test("takes the cursor along a row, and onto a slanting side", () => {
    expect(cursorAfter(board, centre("a6"), { x: 1, y: 0 }, false)).toEqual(centre("b6"));
    const east = cursorAfter(board, centre("c3"), { x: 1, y: 0 }, true);
    expect(edgesNear(board, cursorAfter(board, east, { x: 0, y: -1 }, true), 1)).toEqual(["c3/d3"]);
  });
});

describe("a change of grid", () => {
  function moved(statements: string, grid: GridName) {
    const draft = new Draft(engine, fileOf(statements));
    const notes = regrid(engine, draft, grid);
    return [statementsOf(draft), ...notes];
  }

  test("to hexes closes the gaps in a wall, winds a road, turns pieces and keeps comments", () => {
    expect(
      moved("board 4 4; wall a1/a2 b1/b2; road a3 d3 # lane; piece blue maxim d4 west", "hexes"),
    ).toEqual([
      "board 4 4; grid hexes; wall a1/a2 b1/b2; wall a2/b1; road a3 b3 c3 d3 # lane; piece blue maxim d4 southwest",
      "Pieces had to turn: d4 (southwest).",
    ]);
  });

  test("to squares says what had no place there", () => {
    expect(
      moved(
        "grid hexes; wall a2/b1; river-line c1/c2 c2/d1 d1/d2; blocked c5; road b5 c6; arrive 2 red maxim a1 se",
        "squares",
      ),
    ).toEqual([
      "river-line c1/c2 d1/d2; blocked c5; road b5 b6 c6; arrive 2 red maxim a1 south",
      "Lengths of wall with no side to stand on were taken up: a2/b1.",
      "Pieces had to turn: a1 (south).",
      "Roads that cut corners now go round by: b6.",
    ]);
  });

  test("there and back leaves a generated battle as it was", () => {
    for (const kind of ["meeting", "assault", "crossing", "raid"]) {
      const file = generate(engine, { game: "frontier", size: "large", kind, seed: "4" });
      const draft = new Draft(engine, file);
      expect(regrid(engine, draft, "hexes")).toEqual([]);
      expect(scenarioOf(draft.file).grid).toBe("hexes");
      expect(regrid(engine, draft, "squares")).toEqual([]);
      expect(scenarioOf(draft.file)).toEqual(scenarioOf(file));
    }
  });

  test("is refused for a war, and for a grid that does not exist", () => {
    expect(() => engine.regrid("sandtable 1\ngame marnon\n", "hexes")).toThrow("only a battle has a grid");
    expect(() => engine.regrid(onHexes(""), "triangles")).toThrow("triangles");
  });
});

const OF_HEXES = /^(?!.*(square|diagonal)).*hex/;

test("on hexes, no refusal speaks of squares or diagonals", () => {
  const header = "piece red light-gun c1 north; piece blue infantry c6 south";
  const slips = [
    "wood",
    "wood a1-b2",
    "wall a1",
    "wall",
    "label",
    "road a1",
    "road 7",
    "piece red maxim c1 n",
    "arrive 2 red maxim a1:a2 n",
  ];
  const messages = slips.map((slip) => engine.inspect(onHexes(`${header}; ${slip}`)).problems[0]?.message);
  const game = engine.open(onHexes(header));
  for (const order of ["fire c1 c1", "fire c1 f1", "fire c1 c6", "fire c1"])
    expect(() => game.play(order)).toThrow(OF_HEXES);
  game.close();
  for (const message of messages) expect(message).toMatch(OF_HEXES);
});
