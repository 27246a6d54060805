import { expect, test } from "vitest";
import { centreOf, squareAt } from "../../web/src/games/frontier/map/geometry";
import { pennantFoot } from "../../web/src/games/frontier/map/Markers";
import { outline } from "../../web/src/games/frontier/map/outline";
import { marksOf } from "../../web/src/games/frontier/map/Tray";
import type { FrontierScenario } from "../../web/src/games/frontier/types";
import { fileName } from "../../web/src/shell/files";
import { framing, moved, resized, seen, wholeOf } from "../../web/src/ui/camera";
import { percent } from "../../web/src/ui/format";
import { loadEngine } from "./engine";

const engine = await loadEngine();
const ground = (lines: string) =>
  engine.inspect(`sandtable 1\ngame frontier\n${lines}`).scenario as FrontierScenario;

test("each square of the largest board is found again at its centre", () => {
  const board = ground("board 26 26");
  const squares = board.ground.map(({ square }) => square);
  expect(squares.map((square) => squareAt(board, centreOf(board, square)))).toEqual(squares);
  expect(squareAt(board, { x: -1, y: 50 })).toBeNull();
});

test.each([
  ["b2:c3", 1],
  ["b2 c3", 2],
  ["b2:d2 b4:d4 b3 d3", 2],
])("the wood %s has %i outlines, which keep to its squares", (squares, count) => {
  const board = ground(`board 5 5\nwood ${squares}`);
  const loops = outline(board, (patch) => patch.wood, { inset: 12, waver: 2 });
  const wooded = board.ground.filter((patch) => patch.wood).map(({ square }) => square);
  expect(loops).toHaveLength(count);
  expect(wooded).toEqual(expect.arrayContaining(loops.flat().map((point) => squareAt(board, point))));
});

test("a zoom keeps the point under the pointer still, and a pan stops at the edge", () => {
  const [box, frame, pointer] = [
    { x: 0, y: 0, width: 800, height: 800 },
    { width: 400, height: 400 },
    { x: 100, y: 300 },
  ];
  const zoomed = moved(box, frame, wholeOf(box), pointer, pointer, 2);
  expect(seen(box, frame, zoomed)).toEqual({ x: 100, y: 300, width: 400, height: 400 });
  expect(seen(box, frame, moved(box, frame, zoomed, pointer, { x: 900, y: 300 }, 1)).x).toBe(0);
});

test("only what is certain reads as certain", () => {
  expect([0, 0.001, 1 / 6, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "17%", ">99%", "100%"]);
});

test("any title makes a file's name", () => {
  expect(["../Zoë: 1869?", "///"].map((title) => fileName(title))).toEqual(["zoë-1869.sand", "game.sand"]);
});

test("the camera goes to the middle of the most points that fit, and keeps its scale as the frame shrinks", () => {
  const [box, frame] = [
    { x: 0, y: 0, width: 1000, height: 1000 },
    { width: 400, height: 400 },
  ];
  const points = [100, 600, 740].map((x) => ({ x, y: 500 }));
  const camera = framing(box, frame, { x: 0, y: 0, zoom: 5 }, points);
  expect(camera).toEqual({ x: 670, y: 500, zoom: 5 });
  const lower = { width: 400, height: 350 };
  expect(seen(box, lower, resized(box, frame, lower, camera)).width).toBeCloseTo(200);
  expect(resized(box, frame, lower, wholeOf(box)).zoom).toBe(1);
});

test.each(["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"])(
  "an objective's flag leaves the strength of a piece facing %s in view",
  (facing) => {
    const { plate } = marksOf(facing);
    const foot = pennantFoot({ facing, fullStrength: 4 });
    // The flag is 37 by 24 from its foot, and the figure on the plate 20 by 24.
    const apart = Math.abs(foot.x + 18 - plate.x) >= 28 || Math.abs(foot.y - 12 - plate.y) >= 24;
    expect(apart).toBe(true);
  },
);
