// Each game's tools, judged by what the engine reads from the text that they leave.
import { beforeAll, describe, expect, test } from "vitest";
import type { Engine } from "../../web/src/engine/engine";
import { type Change, Draft } from "../../web/src/features/editor/draft";
import { nameWord } from "../../web/src/features/editor/names";
import { findPlain, writePlain } from "../../web/src/features/mail/plain";
import { crossingAt, toggleBridge } from "../../web/src/games/frontier/editor/bridges";
import { movePiece, placePiece, removeArrival } from "../../web/src/games/frontier/editor/forces";
import {
  addEdges,
  among,
  cutRoads,
  layRoad,
  paint,
  raise,
  unpaint,
} from "../../web/src/games/frontier/editor/ground";
import { resize } from "../../web/src/games/frontier/editor/resize";
import { edgesAlong, edgesNear, rectangle, squaresAlong } from "../../web/src/games/frontier/editor/squares";
import { defineTroop, removeTroop } from "../../web/src/games/frontier/editor/troops";
import type { FrontierScenario, FrontierView } from "../../web/src/games/frontier/types";
import {
  freeId,
  identifyArea,
  nameArea,
  removeArea,
  setArea,
  setBorder,
} from "../../web/src/games/marnon/editor/areas";
import { hand, nameLeader } from "../../web/src/games/marnon/editor/forces";
import { Plan } from "../../web/src/games/marnon/editor/outlines";
import { addressOf, keepPicture, PICTURE_DATA } from "../../web/src/games/marnon/editor/picture";
import type { Point } from "../../web/src/games/marnon/map/atlas";
import { hash } from "../../web/src/games/marnon/map/geometry";
import type { MapArea, MarnonScenario, MarnonView } from "../../web/src/games/marnon/types";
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
  const board = { grid: "squares", width: 4, height: 4 } as const;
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
    expect(battle("", (script) => layRoad(script, board, path))).toBe("road a1 c1 c4");
    expect(battle("road a1 c1 c4 # lane", (script) => cutRoads(script, board, among(["c2"])))).toBe(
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

  test("keeps on a smaller board just the arrivals that can still enter, with their names", () => {
    const due =
      "board 6 6; arrive 2 red nonesuch a1 n; arrive 2 red maxim f6 n; arrive 3 red wagon e1 b1 n; name-arrival red 1 A; name-arrival red 2 B";
    expect(battle(due, (script) => resize(script, board))).toBe(
      "board 4 4; arrive 2 red nonesuch a1 n; arrive 3 red wagon b1 north; name-arrival red 1 B",
    );
  });

  test("is bridged from bank to bank, or over a river line, and the road is kept when the bridge goes", () => {
    const tapped = (statements: string, x: number, y: number) => {
      const draft = open("frontier", `board 4 4; ${statements}`);
      const scenario = draft.inspection.value.scenario as FrontierScenario;
      const crossing = crossingAt(scenario, { x, y });
      if (crossing) draft.edit((script) => toggleBridge(script, scenario, crossing));
      return statementsOf(draft).split("; ").slice(2).join("; ");
    };
    expect(tapped("river a2:d3", 150, 250)).toBe("road b1 b4");
    expect(tapped("river b1:b4", 150, 250)).toBe("road a2 c2");
    expect(tapped("river-line b2/b3", 150, 220)).toBe("road b2 b3");
    expect(tapped("river-line b2/b3; road b4 b1", 150, 220)).toBe("road b4 b3; road b2 b1");
    expect(tapped("river a2:d2", 150, 50)).toBe("");
  });

  test("renames and removes a troop type wherever it is used", () => {
    const own =
      "troop camel cavalry move 3 power 4 worth 1; piece red camel a1 north; name a1 A; arrive 2 red camel b1 north; arrive 2 red maxim c1 north; name-arrival red 2 B; exit red camel 1 a12";
    const figures = { class: "cavalry", move: 3, power: 4, range: 0, worth: 1 } as const;
    const troop = { ...figures, name: nameWord(" Донские, Cossacks ") };
    expect(battle(own, (script) => defineTroop(script, troop, "camel"))).toBe(
      own.replaceAll("camel", "Донские-cossacks"),
    );
    expect(battle(own, (script) => removeTroop(script, "camel"))).toBe(
      "arrive 2 red maxim c1 north; name-arrival red 1 B",
    );
  });
});

describe("a war", () => {
  const WAR =
    "area a town red; area area-2 open; area c town blue; link area-2 a c; place red area-2 Ney 1inf";
  const planOf = (draft: Draft) => new Plan(draft.inspection.value.scenario as MarnonScenario);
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
    const rename: Change = (script) => {
      nameArea(script, "area-2", "Très Loin #2");
      identifyArea(script, "area-2", "Très Loin #2");
    };
    expect(changed("marnon", WAR, rename)).toBe(
      `${WAR.replaceAll("area-2", "tres-loin")}; name tres-loin Très Loin #2`,
    );
    expect(
      changed("marnon", `${WAR}; name-leader red Ney Marshal Ney`, (script) => removeArea(script, "area-2")),
    ).toBe("area a town red; area c town blue");
  });

  test("hands leaders to the other side with their names, though their IDs are in use there", () => {
    const draft = open(
      "marnon",
      `${WAR}; place red a I II 2cav; name-leader red II Blücher; place blue c I II`,
    );
    const { scenario } = planOf(draft);
    expect(
      draft.attempt((script) => hand(script, scenario, scenario.areas[0] as MapArea, "blue")),
    ).toBeNull();
    const { areas, leaderNames } = planOf(draft).scenario;
    expect(areas[0]).toMatchObject({ side: "blue", force: { leaders: ["III", "IV"], cav: 2 } });
    expect(leaderNames).toEqual({
      red: { Ney: "Ney" },
      blue: { I: "I", II: "II", III: "III", IV: "Blücher" },
    });
  });

  test("refuses a leader's name that is in use, and takes back the letters that led to it", () => {
    const draft = open("marnon", `${WAR}; place red a I 2cav`);
    const before = draft.file;
    const refusals = ["N", "Ne", "NEY"].map((name) =>
      draft.attempt((script) => nameLeader(script, "red", "I", name), "name"),
    );
    expect(refusals).toEqual([null, null, expect.stringContaining("already has a leader")]);
    expect([draft.file, draft.canUndo.value]).toEqual([before, false]);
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
    draft.edit((script) =>
      keepPicture(script, { address: `data:image/jpeg;base64,${base64}`, shape: 0.5 }, 800),
    );
    expect(draft.visible.value).not.toContain("picture-data");
    const file = engine.read(`${draft.file}play\nroll 6 1\n`, (game) => game.save());
    const mailed = writePlain({ file, from: "red", staff: false }).replace(/(.{1,72})(?: |$)\n?/gm, "$1\n");
    const received = new Draft(engine, findPlain(mailed)[0]?.ways[0]?.file ?? "");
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
