// Each game's tools, judged by what the engine reads from the text that they leave.
import { beforeAll, describe, expect, test } from "vitest";
import type { Engine } from "../../web/src/engine/engine";
import { type Change, Draft } from "../../web/src/features/editor/draft";
import { findLetters, writeLetter } from "../../web/src/features/mail/letter";
import { movePiece, placePiece, removeArrival } from "../../web/src/games/frontier/editor/forces";
import {
  addEdges,
  among,
  cutRoads,
  layRoad,
  paint,
  raise,
  resize,
  unpaint,
} from "../../web/src/games/frontier/editor/ground";
import { edgesAlong, edgesNear, rectangle, squaresAlong } from "../../web/src/games/frontier/editor/squares";
import type { FrontierScenario, FrontierView } from "../../web/src/games/frontier/types";
import { freeId, nameArea, removeArea, setArea, setBorder } from "../../web/src/games/marnon/editor/areas";
import { Plan } from "../../web/src/games/marnon/editor/outlines";
import { addressOf, keepPicture, PICTURE_DATA } from "../../web/src/games/marnon/editor/picture";
import type { Point } from "../../web/src/games/marnon/map/atlas";
import { hash } from "../../web/src/games/marnon/map/geometry";
import type { WarScenario } from "../../web/src/games/marnon/map/survey";
import type { MarnonView } from "../../web/src/games/marnon/types";
import { loadEngine } from "./engine";

let engine: Engine;
beforeAll(async () => {
  engine = await loadEngine();
});

function open(game: string, statements: string): Draft {
  const text = `sandtable 1\ngame ${game}\n${statements.replaceAll("; ", "\n")}\n`;
  return new Draft(engine, text, PICTURE_DATA);
}

const statementsOf = (draft: Draft) => draft.file.trim().split("\n").slice(2).filter(Boolean).join("; ");

function changed(game: string, statements: string, change: Change): string {
  const draft = open(game, statements);
  draft.edit(change);
  return statementsOf(draft);
}

describe("a battle", () => {
  const battle = (statements: string, change: Change) => changed("frontier", statements, change);
  const board = { width: 4, height: 4 };
  const points = (...pairs: Point[]) => pairs.map(([x, y]) => ({ x, y }));

  test("has just the squares that were painted, after any strokes", () => {
    const draft = open("frontier", "wood b2:e5 # oaks");
    const woods = new Set(rectangle("b2", "e5"));
    const all = rectangle("a1", "l12");
    const any = (step: number, salt: number) => all[Math.floor((hash(step, salt, 1) + 1) * 72)] as string;
    for (let step = 0; step < 40; step++) {
      const squares = rectangle(any(step, 0), any(step, 1));
      draft.edit((script) =>
        step % 2 ? unpaint(script, ["wood"], among(squares)) : paint(script, ["wood"], squares),
      );
      for (const square of squares) woods[step % 2 ? "delete" : "add"](square);
      const { ground } = draft.inspection.value.scenario as FrontierScenario;
      expect(new Set(ground.filter(({ wood }) => wood).map(({ square }) => square))).toEqual(woods);
    }
    expect(draft.file).toContain("# oaks");
  });

  test("gives a square one level", () => {
    expect(battle("hill 1 a1:c1; hill 2 d1", (script) => raise(script, 2, ["c1"]))).toBe(
      "hill 1 a1:b1; hill 2 c1:d1",
    );
  });

  test("lays a road by its bends, and cuts it in two", () => {
    const path = squaresAlong(board, points([50, 350], [350, 350], [250, 350], [250, -80]), true);
    expect(battle("", (script) => layRoad(script, path))).toBe("road a1 c1 c4");
    expect(battle("road a1 c1 c4 # lane", (script) => cutRoads(script, among(["c2"])))).toBe(
      "road a1 c1 # lane; road c3 c4",
    );
  });

  test("walls each square that an unsteady drag passes through the middle of", () => {
    const drag = points([50, 255], [90, 245], [160, 256], [205, 244], [250, 248]);
    expect(edgesAlong(board, drag)).toEqual(["a1/a2", "b1/b2", "c1/c2"]);
  });

  test("follows grid lines, but not the board's edge, and lays none twice", () => {
    const edges = edgesAlong(board, points([0, 400], [5, 290], [210, 310], [190, 205]));
    expect(edges).toEqual(["a1/a2", "b1/b2", "b2/c2"]);
    expect(edgesNear(board, { x: 150, y: 290 })).toEqual(["b1/b2"]);
    expect(battle("wall a2/a1", (script) => addEdges(script, "wall", edges))).toBe(
      "wall a2/a1; wall b1/b2 b2/c2",
    );
  });

  test("keeps names with their pieces and arrivals", () => {
    const named = "piece red infantry a1 n # first; name a1 The Buffs";
    expect(battle(named, (script) => movePiece(script, "a1", "b2"))).toBe(
      "piece red infantry b2 north # first; name b2 The Buffs",
    );
    expect(battle(named, (script) => placePiece(script, "blue", "maxim", "c3", "south"))).toBe(
      `${named}; piece blue maxim c3 south`,
    );
    const due =
      "arrive 2 red maxim a1 n; arrive 3 red wagon b1 n; name-arrival red 1 A; name-arrival red 2 B";
    expect(battle(due, (script) => removeArrival(script, "red", 1))).toBe(
      "arrive 3 red wagon b1 n; name-arrival red 1 B",
    );
  });

  test("is cropped to a smaller board", () => {
    const wide =
      "board 6 6; wood a1:f1; road a2 f2; wall a1/a2 e1/f1; deploy red d1:f2; piece red maxim f6 n; name f6 M";
    expect(battle(wide, (script) => resize(script, board))).toBe(
      "board 4 4; wood a1:d1; road a2 d2; wall a1/a2; deploy red d1:d2",
    );
  });
});

describe("a war", () => {
  const WAR =
    "area a town red; area area-2 open; area c town blue; link area-2 a c; place red area-2 Ney 1inf";
  const planOf = (draft: Draft) => new Plan(draft.inspection.value.scenario as WarScenario);
  const linksOf = (draft: Draft, id: string) =>
    planOf(draft)
      .scenario.areas.find((area) => area.id === id)
      ?.links.sort();

  function add(draft: Draft, at: Point): void {
    const [plan, id] = [planOf(draft), freeId(draft.script.value)];
    draft.edit((script) => {
      setArea(script, id, "open", null);
      plan.put(script, id, [at], true);
    });
  }

  test("links areas as their outlines come to touch, and unlinks them as they part", () => {
    const draft = open("marnon", "sheet 800 640");
    for (const x of [200, 300, 400, 500]) add(draft, [x, 300]);
    expect([linksOf(draft, "area-1"), linksOf(draft, "area-3")]).toEqual([["area-2"], ["area-2", "area-4"]]);
    const plan = planOf(draft);
    draft.edit((script) => plan.put(script, "area-1", [[600, 300]], true));
    expect([linksOf(draft, "area-1"), linksOf(draft, "area-2")]).toEqual([["area-4"], ["area-3"]]);
  });

  test.each([90, 130, 170])("agrees with its picture when areas are tapped out %i apart", (gap) => {
    const draft = open("marnon", "sheet 800 640");
    for (let n = 0; n < 12; n++)
      add(draft, [
        Math.round(150 + gap * ((n % 4) + hash(n, gap, 0) / 4)),
        Math.round(150 + gap * ((n >> 2) + hash(n, gap, 1) / 4)),
      ]);
    const { chart, scenario } = planOf(draft);
    expect(chart.edges.filter(({ kind, line }) => kind === "barrier" && line.length > 0)).toEqual([]);
    expect([...chart.crossings.values()].filter(({ road }) => road)).toEqual([]);
    expect(scenario.areas.filter(({ links }) => links.length === 0)).toEqual([]);
  });

  test("pins a map that was laid out, just where it was shown", () => {
    const draft = open("marnon", WAR);
    const before = planOf(draft);
    draft.edit((script) => before.pin(script));
    for (const id of ["a", "c"])
      expect(planOf(draft).pointsOf(id)[0]).toEqual(before.pointsOf(id)[0]?.map(Math.round));
  });

  test("renames and removes an area in every statement", () => {
    expect(changed("marnon", WAR, (script) => nameArea(script, "area-2", "Très Loin #2"))).toBe(
      `${WAR.replaceAll("area-2", "tres-loin")}; name tres-loin Très Loin #2`,
    );
    expect(changed("marnon", WAR, (script) => removeArea(script, "area-2"))).toBe(
      "area a town red; area c town blue",
    );
  });

  test("gives a border one kind", () => {
    const draft = open("marnon", WAR);
    draft.edit((script) => setBorder(script, "c", "area-2", "bridged"));
    draft.edit((script) => setBorder(script, "area-2", "c", "river"));
    expect(statementsOf(draft)).toContain("link area-2 a; river area-2 c; place");
    expect(draft.inspection.value.problems).toEqual([]);
  });

  test("keeps its picture through play, and through a mail program that breaks lines", () => {
    const base64 = `/9j/${"Ab+/".repeat(29_999)}`;
    const draft = open("marnon", WAR);
    draft.edit((script) => keepPicture(script, { base64, shape: 0.5 }, 800));
    expect(draft.visible.value).not.toContain("picture-data");
    const file = engine.read(`${draft.file}play\nroll 6 1\n`, (game) => game.save());
    const mailed = writeLetter({ file, from: "red", staff: false }).replace(/(.{1,72})(?: |$)\n?/gm, "$1\n");
    const received = new Draft(engine, findLetters(mailed)[0]?.[0]?.file ?? "");
    const { picture } = planOf(received).scenario.atlas;
    expect(picture && addressOf(received.script.value, picture)).toBe(`data:image/jpeg;base64,${base64}`);
  });
});

test("a position of each shipped scenario starts a new game with the same forces in the same places", () => {
  const forces = (view: FrontierView | MarnonView) =>
    "pieces" in view
      ? view.pieces
          .map(({ side, troop, name, square, facing }) => [side, troop, name, square, facing].join())
          .sort()
      : view.areas.map(({ id, inf, cav, art, eng, leaders, fortified }) =>
          [id, inf, cav, art, eng, leaders.sort(), fortified].join(),
        );
  for (const { text } of engine.scenarios()) {
    engine.read(text, (game) => {
      for (let step = 0; step < 30; step++) {
        const { toAct, actions } = game.view();
        if (toAct === "dice") game.roll(step);
        else game.play(actions[(step * 7) % actions.length] ?? "");
      }
      const { file } = game.ask<{ file: string }>("scenario");
      const restated = engine.read(file, (fresh) => forces(fresh.view<FrontierView>()));
      expect(restated).toEqual(forces(game.view<FrontierView>()));
    });
  }
});
