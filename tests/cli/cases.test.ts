// Each file in tests/cases is a game whose `#?` comments are claims about the position at that line.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { json, run } from "./run";

const FOLDER = new URL("../cases/", import.meta.url);

function standing(view, place) {
  const piece = view.pieces?.find((p) => p.square === place);
  if (piece) return `${piece.side} ${piece.troop} ${piece.facing}`;
  const area = view.areas?.find((a) => a.id === place && a.side);
  if (!area) return "nothing";
  const troops = ["inf", "cav", "art", "eng"].filter((kind) => area[kind]).map((kind) => area[kind] + kind);
  return [area.side, ...[...area.leaders].sort(), ...troops].join(" ");
}

function checkOdds(file, claim) {
  const [action, figures] = claim.split(": ");
  const odds = json(["odds", "-", ...action.split(" ")], file);
  for (const [path, fraction] of figures.split(", ").map((figure) => figure.split(" "))) {
    const [top, bottom = 1] = fraction.split("/").map(Number);
    const found = path.split(".").reduce((value, key) => value[key], odds);
    expect(found, `${action}: ${path}`).toBeCloseTo(top / bottom, 9);
  }
}

function checkClaim(file, claim, shown) {
  const [kind, ...words] = claim.split(" ");
  const rest = words.join(" ");
  if (kind === "odds") return checkOdds(file, rest);
  const view = shown();
  if (kind === "legal" || kind === "illegal") {
    expect(view.actions.includes(rest), claim).toBe(kind === "legal");
    expect(run(["check", "-"], `${file}${rest}\n`).status, claim).toBe(kind === "legal" ? 0 : 1);
  } else if (kind === "only") {
    expect(view.actions.sort(), claim).toEqual(rest.split(", ").sort());
  } else if (words.length === 1) {
    expect(String(view[kind]), claim).toBe(rest);
  } else {
    const [place, ...wanted] = words;
    const there = view.areas?.find((a) => a.id === place) ?? view.pieces?.find((p) => p.square === place);
    const found = kind === "at" ? standing(view, place) : kind === "funds" ? view.funds[place] : there[kind];
    expect(String(found), claim).toBe(wanted.join(" "));
  }
}

describe.each(readdirSync(FOLDER))("%s", (game) => {
  test.each(readdirSync(new URL(game, FOLDER)))("%s", (name) => {
    expect.hasAssertions();
    let file = "";
    // Claims in a row are about one position.
    let view = null;
    const shown = () => (view ??= json(["show", "-"], file));
    for (const line of readFileSync(new URL(`${game}/${name}`, FOLDER), "utf8").split("\n")) {
      if (line.startsWith("#? ")) checkClaim(file, line.slice(3), shown);
      else view = null;
      file += `${line}\n`;
    }
  });
});
