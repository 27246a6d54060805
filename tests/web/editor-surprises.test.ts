// The editor's tools under an `if`, and the statements that the Surprises tab writes.
import { expect, test } from "vitest";
import { Draft } from "../../web/src/features/editor/draft";
import {
  eventStatement,
  renameEvent,
  thenStatement,
} from "../../web/src/features/editor/surprises/statements";
import { movePiece, placePiece, removePieces } from "../../web/src/games/frontier/editor/forces";
import { addEdges, among, clear, cutEdges, layRoad, paint } from "../../web/src/games/frontier/editor/ground";
import { regrid } from "../../web/src/games/frontier/editor/regrid";
import { resize } from "../../web/src/games/frontier/editor/resize";
import { kit } from "../../web/src/games/frontier/editor/surprises/kit";
import { renameTroop } from "../../web/src/games/frontier/editor/troops";
import { loadEngine } from "./engine";

const engine = await loadEngine();

const BOARD = { grid: "squares", width: 6, height: 6 };
const START = "board 6 6; piece red infantry a1 north; piece blue infantry f6 south";

function open(statements, layer = "") {
  const draft = new Draft(
    engine,
    `sandtable 1\ngame frontier\n${`${START}; ${statements}`.replaceAll("; ", "\n")}\n`,
  );
  draft.layer.value = layer;
  return draft;
}

function after(draft, change?) {
  if (change) draft.edit(change);
  expect(draft.inspection.value.problems).toEqual([]);
  return draft.file.trim().split("\n").slice(5).filter(Boolean).join("; ");
}

test("pieces placed under a result belong to it, and the others stay where they are", () => {
  const draft = open("choice foe 1-3 few 4-6 many; if few piece blue maxim c5 south", "many");
  const written = after(draft, (script) => {
    placePiece(script, "blue", "cavalry", "c5", "south");
    placePiece(script, "blue", "cavalry", "a1", "south");
    movePiece(script, "c5", "d5");
    movePiece(script, "f6", "f5");
    removePieces(script, among(["a1"]));
  });
  expect(written).toBe(
    "choice foe 1-3 few 4-6 many; if few piece blue maxim c5 south; if many piece blue cavalry d5 south",
  );
  expect(draft.inspection.value.scenario.pieces.map(({ square }) => square)).toEqual(["a1", "f6", "d5"]);
});

test("ground rubbed out after an event is cleared, and drawing it again takes that back", () => {
  const common = "event blown; wood c3; hill 1 c3; road c2 c4; wall c3/d3";
  const draft = open(common, "blown");
  after(draft, (script) => {
    clear(script, BOARD, among(["c3"]));
    cutEdges(script, "wall", () => true);
  });
  const { ground, roads, walls } = draft.inspection.value.scenario;
  expect([ground.filter(({ wood, level }) => wood || level), roads, walls]).toEqual([[], [], []]);
  const restored = after(draft, (script) => {
    paint(script, ["wood"], ["c3"]);
    layRoad(script, BOARD, ["c2", "c3", "c4"]);
    addEdges(script, "wall", ["c3/d3"]);
  });
  expect(restored).not.toContain("clear");
  expect(restored.startsWith(common)).toBe(true);
});

test("a smaller board, another grid and a renamed troop reach what is under an `if`", () => {
  const draft = open(
    "troop scouts cavalry move 4 power 2; choice foe 1-6 a; if a piece blue scouts c5 west; if a wood b2:f2; task blue scouts/maxim hold",
  );
  after(draft, (script) => renameTroop(script, "scouts", "riders"));
  regrid(engine, draft, "hexes");
  draft.edit((script) => movePiece(script, "f6", "a5"));
  const written = after(draft, (script) => resize(script, { ...BOARD, grid: "hexes", width: 4 }));
  expect(written).toContain(
    "if a piece blue riders c5 southwest; if a wood b2:d2; task blue riders/maxim hold",
  );
});

const EVENTS = [
  "event a when blue holds c3:d3 with any-infantry for 3 on 3+",
  "then a tell It goes up, #1.",
  "then a score blue 5",
  "then a bring red cavalry a1 a2 north",
  "then a remove red 2 any in c3:e5",
  "event b when each sequence at most 3",
  "then b draw 1 a 2-5 nothing 6 c",
  "event c",
  "then c end red wins",
  "event d when after a 2 again",
  "then d event a",
  "event e when red loses 2 command",
].join("; ");

test("each event is written back from the engine's description as it was", () => {
  const { scenario } = open(EVENTS).inspection.value;
  const lines = scenario.events.flatMap((event) => [
    eventStatement(scenario, event),
    ...event.effects.map((then) => thenStatement(scenario, kit, event.name, then)),
  ]);
  expect(lines.map((line) => line.replace(/ +/g, " ").trim()).join("; ")).toBe(EVENTS);
});

test.each([["z"], [null]])("an event renamed to %s leaves nothing that names it", (name) => {
  const draft = open(`${EVENTS}; surprise a; if a wood c3`);
  const written = after(draft, (script) =>
    renameEvent(script, draft.inspection.value.scenario, kit, "a", name),
  );
  expect(written).not.toMatch(/\ba\b/);
  expect(written.includes("if z wood c3")).toBe(name !== null);
});
