// The picture of a war tells the truth about its borders.
import { describe, expect, test } from "vitest";
import type { Point } from "../../web/src/games/marnon/map/atlas";
import { borderKey, type Chart } from "../../web/src/games/marnon/map/chart";
import { chartInputOf, chartOf } from "../../web/src/games/marnon/map/charts";
import { distance, inside } from "../../web/src/games/marnon/map/geometry";
import { areaToward } from "../../web/src/games/marnon/play/keys";
import type { MarnonScenario } from "../../web/src/games/marnon/types";
import { loadEngine } from "./engine";

const engine = await loadEngine();
const read = (file: string) => engine.read(file, (game) => game.describe<MarnonScenario>());
const shipped = engine.scenarios().filter(({ game }) => game !== "frontier");

/** Outlines closer than this seem to touch. A shared border must be this long to be seen. */
const NEAR = 4;
const PLAIN = 15;

/** For each pair of areas, how much of their outlines runs together. It looks at nothing but the outlines. */
function contacts(chart: Chart): Map<string, number> {
  const cells = new Map<string, { id: string; at: Point }[]>();
  const cell = ([x, y]: Point, dx = 0, dy = 0) => `${Math.floor(x / NEAR) + dx} ${Math.floor(y / NEAR) + dy}`;
  const lengths = new Map<string, number>();
  for (const { id, rings } of chart.regions) {
    const points = rings.flatMap((ring) =>
      ring.map((at, n) => ({ id, at, step: distance(at, ring.at(n - 1) as Point) })),
    );
    for (const { at, step } of points) {
      const near = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].flatMap((dy) => cells.get(cell(at, dx, dy)) ?? []));
      const others = new Set(
        near.filter((other) => distance(at, other.at) < NEAR).map((other) => borderKey(id, other.id)),
      );
      for (const key of others) lengths.set(key, (lengths.get(key) ?? 0) + step);
    }
    for (const point of points) cells.set(cell(point.at), [...(cells.get(cell(point.at)) ?? []), point]);
  }
  return lengths;
}

const bordersOf = (scenario: MarnonScenario) =>
  chartInputOf(scenario)
    .borders.map(({ a, b }) => borderKey(a, b))
    .sort();

const edgeKeys = (chart: Chart, kind: string) =>
  chart.edges
    .filter((edge) => edge.kind === kind && edge.line.length)
    .map(({ left, right }) => borderKey(chart.regions[left]?.id ?? "", chart.regions[right]?.id ?? ""));

const roads = (chart: Chart) => [...chart.crossings].filter(([, { road }]) => road).map(([key]) => key);

/** Each border is a shared edge or a road, and each shared edge is a border or a barrier. */
function expectTruthful(scenario: MarnonScenario): Chart {
  const chart = chartOf(scenario);
  const seen = [...contacts(chart)].filter(([, length]) => length >= PLAIN).map(([key]) => key);
  const barriers = new Set(edgeKeys(chart, "barrier"));
  const borders = bordersOf(scenario);
  expect(borders.filter((key) => !seen.includes(key) && !roads(chart).includes(key))).toEqual([]);
  expect(seen.filter((key) => !borders.includes(key) && !barriers.has(key))).toEqual([]);
  for (const { id, centre } of chart.regions) {
    expect(chart.regions.filter(({ rings }) => inside(centre, rings)).map((region) => region.id)).toEqual([
      id,
    ]);
  }
  return chart;
}

function bare(count: number, links: number[][], more = ""): MarnonScenario {
  const kind = (n: number) => (n === 0 ? "town red" : n === count - 1 ? "town blue" : "open");
  const areas = Array.from({ length: count }, (_, n) => `area a${n} ${kind(n)}`);
  return read(
    ["sandtable 1", "game marnon", ...areas, ...links.map(([a, b]) => `link a${a} a${b}`), more].join("\n"),
  );
}

function lattice(columns: number, rows: number, steps: Point[]): MarnonScenario {
  const links = Array.from(
    { length: columns * rows },
    (_, n) => [n % columns, Math.floor(n / columns)] as Point,
  ).flatMap(([x, y]) =>
    steps
      .filter(([dx, dy]) => x + dx < columns && y + dy < rows)
      .map(([dx, dy]) => [y * columns + x, (y + dy) * columns + x + dx]),
  );
  return bare(columns * rows, links);
}

const upTo = (count: number) => Array.from({ length: count }, (_, n) => n);
const SQUARES: Point[] = [
  [1, 0],
  [0, 1],
];
const HEXES: Point[] = [...SQUARES, [1, 1]];

describe.each(shipped)("$name", ({ text }) => {
  const scenario = read(text);
  const chart = chartOf(scenario);

  test("two areas touch in the picture exactly when they share a border in the rules", () => {
    const touching = contacts(chart);
    expect([...touching.keys()].sort()).toEqual(bordersOf(scenario));
    expect([...touching].filter(([, length]) => length < PLAIN)).toEqual([]);
    expect([...roads(chart), ...edgeKeys(chart, "barrier")]).toEqual([]);
  });

  test("a river is drawn exactly along the river borders and under the standing bridges", () => {
    const rivers = chartInputOf(scenario)
      .borders.filter(({ river }) => river)
      .map(({ a, b }) => borderKey(a, b));
    const bridged = scenario.atlas.bridged.map(([a, b]) => borderKey(a, b));
    expect(new Set(edgeKeys(chart, "river"))).toEqual(new Set([...rivers, ...bridged]));
  });

  test("the arrow keys reach every area", () => {
    const reached = new Set([chart.regions[0]?.id ?? ""]);
    for (const id of reached) {
      for (const way of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ] as Point[])
        reached.add(areaToward(chart, id, way));
    }
    expect(reached.size).toBe(chart.regions.length);
  });
});

describe("the island of Marnon", () => {
  const scenario = read(shipped.find(({ name }) => name === "marnon-1869")?.text ?? "");
  const area = (id: string) => scenario.areas.find((other) => other.id === id);

  test("has 44 areas, four towns a side and an inland sea", () => {
    const towns = scenario.areas.filter(({ terrain }) => terrain === "town" || terrain === "fortress");
    expect(scenario.areas).toHaveLength(44);
    expect(towns.map(({ holder }) => holder).join(" ")).toBe("red red red red blue blue blue blue");
    expect(chartOf(scenario).coast).toHaveLength(2);
  });

  test("leaves Fourborough one Ruberian neighbour", () => {
    expect(area("fourborough")?.links.filter((id) => area(id)?.holder === "red")).toEqual(["ruddle-pass"]);
  });

  test("joins Azuria's north and south, west of the sea, only at Cinqville", () => {
    const joined = (closed: string[]) => {
      const reached = new Set(["lavande"]);
      for (const id of reached) {
        for (const next of area(id)?.links ?? [])
          if (area(next)?.holder === "blue" && !closed.includes(next)) reached.add(next);
      }
      return reached.has("sixbourg");
    };
    expect(joined(["huitfleur"])).toBe(true);
    expect(joined(["huitfleur", "cinqville"])).toBe(false);
  });
});

describe("a map with no drawing statements", () => {
  test.each([
    ["two areas", () => bare(2, [[0, 1]])],
    [
      "a chain",
      () =>
        bare(
          9,
          upTo(8).map((n) => [n, n + 1]),
        ),
    ],
    [
      "a ring",
      () =>
        bare(
          12,
          upTo(12).map((n) => [n, (n + 1) % 12]),
        ),
    ],
    ["squares", () => lattice(5, 4, SQUARES)],
    ["250 hexagons", () => lattice(25, 10, HEXES)],
  ])("needs no road and no barrier for %s", (_, make) => {
    const chart = expectTruthful(make());
    expect([...roads(chart), ...edgeKeys(chart, "barrier")]).toEqual([]);
  });

  test("draws roads where the links cannot lie flat", () => {
    const complete = upTo(6).flatMap((a) => upTo(a).map((b) => [a, b]));
    expect(roads(expectTruthful(bare(6, complete))).length).toBeGreaterThan(0);
  });

  test.each([
    [
      "a star of sixteen",
      () =>
        bare(
          17,
          upTo(16).map((n) => [0, n + 1]),
        ),
    ],
    [
      "areas that nothing joins",
      () =>
        bare(7, [
          [0, 1],
          [2, 3],
        ]),
    ],
    [
      "a tangle",
      () =>
        bare(
          30,
          upTo(30).flatMap((n) => [
            [n, (n + 1) % 30],
            [n, (n + 7) % 30],
          ]),
        ),
    ],
    [
      "the island",
      () =>
        read(
          shipped.find(({ name }) => name === "marnon-1869")?.text.replace(/^(at|sea|sheet) .*$/gm, "") ?? "",
        ),
    ],
  ])("tells the truth about %s", (_, make) => {
    expectTruthful(make());
  });
});

describe("a map drawn carelessly", () => {
  const chain = [
    [0, 1],
    [1, 2],
  ];

  test("has a barrier where areas touch without a border", () => {
    const chart = expectTruthful(bare(3, chain, "at a0 100 100\nat a1 200 100\nat a2 150 185"));
    expect(edgeKeys(chart, "barrier")).toEqual(["a0 a2"]);
  });

  test("has a road where neighbours lie apart", () => {
    const chart = expectTruthful(bare(3, [...chain, [0, 2]], "at a0 100 100\nat a1 200 100\nat a2 300 100"));
    expect(roads(chart)).toEqual(["a0 a2"]);
  });

  test.each([
    ["areas on one spot", "at a0 5 5\nat a1 5 5\nat a2 5 5\nsea 5 5"],
    ["only some areas placed", "at a1 500 500"],
    ["tiny units", "at a0 1 1\nat a1 2 1\nat a2 3 1"],
    ["huge units", "at a0 0 0\nat a1 5000 0\nat a2 9999 0\nsheet 1 1"],
  ])("still draws with %s", (_, statements) => {
    expectTruthful(bare(3, chain, statements));
  });
});

test("a header with mistakes is still drawn, as far as it goes", () => {
  const drawn = (lines: string) =>
    chartOf(engine.inspect(`sandtable 1\ngame marnon\n${lines}`).scenario as MarnonScenario);
  expect(drawn("").regions).toEqual([]);
  expect(drawn("area a open\nlink a b\nat b 1 2").regions.map(({ rings }) => rings.length)).toEqual([1]);
});
