// Changes to the ground, as changes to its statements.
import type { Line, Script, Words } from "../../../features/editor/script";
import type { Board } from "../map/geometry";
import type { Square } from "../types";
import { bends, compact, joined } from "./squares";

export const TERRAINS = ["wood", "town", "river", "blocked"] as const;
export const EDGES = ["wall", "river-line"] as const;

/** Where a new statement about the ground goes. */
export const GROUND = [["board", "hill", ...TERRAINS, ...EDGES, "road", "label"].join("|")];

export const ABOUT_AN_OBJECTIVE = "objective|extent|held|earn";

const EDGES_IN_A_LINE = 12;

type Test = (square: Square) => boolean;

export const among = (squares: Square[]): Test => {
  const set = new Set(squares);
  return (square) => set.has(square);
};

/** In a layer, what the statements that begin with `start` name in every game: for each word, its squares. */
const beneath = (script: Script, start: Words) =>
  script.beneath(start).flatMap(({ places }) => places.slice(start.length));

/** How a layer takes away that kind of ground. */
function clearing([keyword = "", own = ""]: Words): Words | undefined {
  if (keyword === "terrain") return own === "*" ? undefined : ["clear", own];
  return [...TERRAINS, ...EDGES].some((kind) => kind === keyword) ? ["clear", keyword] : undefined;
}

/** Takes squares out of the statements that begin with `start` and end in SQUARES. */
export function unpaint(script: Script, start: Words, gone: Test): void {
  const clears = clearing(start);
  if (clears) paint(script, clears, beneath(script, start).flat().filter(gone));
  script.amend(start, (words, { places }) => {
    if (!places.slice(start.length).flat().some(gone)) return undefined;
    const left = words.slice(start.length).flatMap((word, index) => {
      const squares = places[start.length + index] ?? [];
      return squares.some(gone) ? compact(squares.filter((square) => !gone(square))) : [word];
    });
    return left.length > 0 ? [[...words.slice(0, start.length), ...left].join(" ")] : [];
  });
}

/** Adds squares to the last statement that begins with `start`, or makes one. */
export function paint(script: Script, start: Words, squares: Square[], near = GROUND): void {
  const lists = script.find(start).map(({ places }) => places.slice(start.length));
  const clears = clearing(start);
  if (clears) unpaint(script, clears, among(squares));
  const painted = among([...lists.flat(2), ...(clears ? beneath(script, start).flat() : [])]);
  const fresh = squares.filter((square) => !painted(square));
  if (fresh.length === 0) return;
  const last = lists.at(-1);
  const line = (all: Square[]) => [[...start, ...compact(all)].join(" ")];
  let count = 0;
  // A statement with a slip in it is left for its writer to mend.
  if (!last?.length || last.some((named) => named.length === 0))
    script.add(line(fresh), start.slice(0, 1), near);
  else script.amend(start, () => (++count === lists.length ? line([...last.flat(), ...fresh]) : undefined));
}

export function raise(script: Script, level: number, squares: Square[]): void {
  const others = [..."0123456789"].filter((other) => other !== String(level));
  unpaint(script, ["hill", others.join("|")], among(squares));
  const raised = among(beneath(script, ["hill", "*"]).flat());
  paint(script, ["hill", String(level)], level > 0 ? squares : squares.filter(raised));
}

export function layRoad(script: Script, board: Board, path: Square[]): void {
  const onIt = among(path);
  dropEdges(script, ["clear", "road"], (pair) => pair.every(onIt));
  if (path.length > 1) script.add([`road ${bends(board, path).join(" ")}`], ["road"], GROUND);
}

/** Takes up squares of road, or with `parted` the links between them. A road that loses its middle becomes two. */
export function cutRoads(
  script: Script,
  board: Board,
  gone: Test,
  parted?: (a: Square, b: Square) => boolean,
): void {
  const cut = script.beneath(["road"]).flatMap(({ places }) =>
    joined(board, places.flat()).flatMap((b, at, all) => {
      const a = all[at - 1];
      return a && (gone(a) || gone(b) || parted?.(a, b)) ? `${a}/${b}` : [];
    }),
  );
  listEdges(script, ["clear", "road"], cut);
  script.amend(["road"], (words, { places }) => {
    const points = places.flat();
    if (points.length !== words.length - 1) return undefined;
    const runs: Square[][] = [[]];
    for (const square of joined(board, points)) {
      const last = runs.at(-1)?.at(-1);
      if (gone(square)) runs.push([]);
      else if (last && parted?.(last, square)) runs.push([square]);
      else runs.at(-1)?.push(square);
    }
    if (runs.length === 1) return undefined;
    return runs.filter((run) => run.length > 1).map((run) => `road ${bends(board, run).join(" ")}`);
  });
}

const edgesIn = (lines: Line[]) => lines.flatMap(({ places }) => places.map((pair) => pair.join("/")));

export function edgesOf(script: Script, keyword: string): Set<string> {
  const cleared = edgesIn(script.find(["clear", keyword]));
  return new Set(
    edgesIn([...script.beneath([keyword]), ...script.find([keyword])]).filter(
      (edge) => !cleared.includes(edge),
    ),
  );
}

function listEdges(script: Script, start: Words, edges: string[]): void {
  const known = script.find(start).flatMap(({ words }) => words);
  const fresh = [...new Set(edges)].filter((edge) => !known.includes(edge));
  while (fresh.length > 0)
    script.add([[...start, ...fresh.splice(0, EDGES_IN_A_LINE)].join(" ")], start, GROUND);
}

export function dropEdges(script: Script, start: Words, gone: (pair: Square[]) => boolean): void {
  script.amend(start, (words, { places }) => {
    const left = words.filter((_, index) => index < start.length || !gone(places[index] ?? []));
    if (left.length === words.length) return undefined;
    return left.length > start.length ? [left.join(" ")] : [];
  });
}

export function addEdges(script: Script, keyword: string, edges: string[]): void {
  dropEdges(script, ["clear", keyword], (pair) => edges.includes(pair.join("/")));
  const known = edgesOf(script, keyword);
  listEdges(
    script,
    [keyword],
    edges.filter((edge) => !known.has(edge)),
  );
}

export function cutEdges(script: Script, keyword: string, gone: (pair: Square[]) => boolean): void {
  dropEdges(script, [keyword], gone);
  listEdges(
    script,
    ["clear", keyword],
    beneath(script, [keyword])
      .filter(gone)
      .map((pair) => pair.join("/")),
  );
}

/** Removes the statements whose word at `index` is one of these squares. */
export function dropAt(script: Script, keyword: string, index: number, gone: Test): void {
  script.amend([keyword], (_, { places }) => (places[index]?.some(gone) ? [] : undefined));
}

/** A terrain of the scenario's own outlasts its last square, as rules may name it. "*" is all of them. */
export function unpaintOwn(script: Script, terrain: string, gone: Test): void {
  script.amend(["terrain", terrain], ([, name = ""], line) => {
    const emptied = line.places.flat().length > 0 && line.places.flat().every(gone);
    return emptied && script.find(["terrain", name])[0] === line ? [`terrain ${name}`] : undefined;
  });
  const common = script.beneath(["terrain", terrain]).map(({ words }) => words[1] ?? "");
  for (const name of new Set([terrain, ...common])) unpaint(script, ["terrain", name], gone);
}

/** Leaves the squares flat and bare. */
export function clear(script: Script, board: Board, gone: Test): void {
  for (const start of [["hill", "*"], ...TERRAINS.map((keyword) => [keyword])]) unpaint(script, start, gone);
  if (script.layer) raise(script, 0, beneath(script, ["hill", "*"]).flat().filter(gone));
  unpaintOwn(script, "*", gone);
  cutRoads(script, board, gone);
  dropAt(script, "label", 1, gone);
}
