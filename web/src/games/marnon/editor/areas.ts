// Changes to a war's areas and borders, as changes to their statements.
import type { Side } from "../../../engine/types";
import type { Script, Uses } from "../../../features/editor/script";
import type { Point } from "../map/atlas";
import type { AreaId, Terrain } from "../types";

export type BorderKind = "link" | "river" | "bridged" | "crossing" | "none";

const BORDERS = ["link", "river", "bridged"];
const USES: Uses = {
  area: 1,
  at: 1,
  name: 1,
  objective: 1,
  place: 2,
  capital: 2,
  revenue: 1,
  neutral: 1,
  "name-neutral": 1,
  arrive: 3,
  "name-division": 2,
  field: 1,
};
/** The troop figures that a new sea crossing takes in a turn: a small corps. */
const USUAL_LIMIT = 4;
const EXTENT = 9999;

export const coordinates = (points: Point[]) =>
  points.flatMap((point) => point.map((axis) => Math.max(0, Math.min(EXTENT, Math.round(axis))))).join(" ");

export function setPoints(script: Script, id: AreaId, points: Point[]): void {
  script.state(["at", id], coordinates(points), ["at"]);
}

export function setArea(script: Script, id: AreaId, terrain: Terrain, holder: Side | null): void {
  script.state(["area", id], `${terrain} ${holder ?? ""}`);
}

export function freeId(script: Script): AreaId {
  let number = script.find(["area"]).length + 1;
  while (script.find(["area", `area-${number}`]).length > 0) number++;
  return `area-${number}`;
}

/** Takes out of the borders' statements each pair that is `gone`. */
function cutBorders(script: Script, gone: (a: AreaId, b: AreaId) => boolean): void {
  script.amend(["crossing"], ([, a = "", b = ""]) => (gone(a, b) ? [] : undefined));
  for (const keyword of BORDERS)
    script.amend([keyword], ([, first = "", ...others]) => {
      const left = others.filter((other) => !gone(first, other));
      if (left.length === others.length) return undefined;
      return left.length > 0 ? [[keyword, first, ...left].join(" ")] : [];
    });
}

function addBorder(script: Script, keyword: string, a: AreaId, b: AreaId): void {
  let added = false;
  script.amend([keyword, a], (words) => {
    if (added) return undefined;
    added = true;
    return [[...words, b].join(" ")];
  });
  if (!added) script.add([`${keyword} ${a} ${b}`], [keyword], [BORDERS.join("|")]);
}

export function setCrossing(script: Script, a: AreaId, b: AreaId, limit: number): void {
  script.set(
    ["crossing", `${a}|${b}`, `${a}|${b}`],
    [`crossing ${a} ${b} ${limit}`],
    ["crossing"],
    [BORDERS.join("|")],
  );
}

export function setBorder(script: Script, a: AreaId, b: AreaId, kind: BorderKind): void {
  if (kind === "crossing" && script.find(["crossing", `${a}|${b}`, `${a}|${b}`]).length > 0) return;
  cutBorders(script, (one, other) => (one === a && other === b) || (one === b && other === a));
  if (kind === "bridged") addBorder(script, "link", a, b);
  if (kind === "crossing") setCrossing(script, a, b, USUAL_LIMIT);
  else if (kind !== "none") addBorder(script, kind, a, b);
}

export function removeArea(script: Script, id: AreaId): void {
  cutBorders(script, (a, b) => a === id || b === id);
  for (const { words } of script.find(["place", "*", id]))
    for (const leader of words.slice(3)) script.remove(["name-leader", words[1] ?? "", leader]);
  script.rename(USES, id, null);
}

export function nameArea(script: Script, id: AreaId, name: string): void {
  script.state(["name", id], name, ["name"], ["at"]);
}

/** An area that has only a number for its ID gets one from the name's plain letters. Gives the ID that it then has. */
export function identifyArea(script: Script, id: AreaId, name: string): AreaId {
  const letters = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = (letters.match(/[a-z][a-z\d]*/g) ?? []).join("-").slice(0, 24);
  if (!/^area-\d+$/.test(id) || !wanted || script.find(["area", wanted]).length > 0) return id;
  script.rename(USES, id, wanted);
  for (const end of [1, 2]) script.rename({ crossing: end }, id, wanted);
  for (const keyword of BORDERS)
    script.amend([keyword], (words) =>
      words.includes(id) ? [words.map((word) => (word === id ? wanted : word)).join(" ")] : undefined,
    );
  return wanted;
}
