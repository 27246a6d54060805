// What the record tells a page: whether the server took an order, and how much its player has seen.
import { expect, it } from "vitest";
import { readOrder, wasMade } from "../../web/src/features/remote/order";
import { stepsPlayedBy } from "../../web/src/screens/afar/seat";
import { loadEngine } from "./engine";

const engine = await loadEngine();

/** Red has written one note, and stands after three actions. */
const SEEN = `sandtable 1
game marnon
area west town red
area hill open
area gate town blue
link hill west gate
place red west 2inf
place blue gate 1inf
play
roll 6 1
first
roll 3
note red Well, well.
`;

it.each([
  ["march west hill 1inf", "march west hill 1inf\nnote blue So.\n", true],
  ["march west hill 1inf", "end\nroll 1\n", false],
  ["end", "march west hill 1inf\nend\nroll 1\n", false],
  ["note red Well,   well. ", "note red Well, well.\nend\n", true],
  ["note red Well, well.", "note blue Well, well.\n", false],
  ["resign red", "resign red\n", true],
  ["resign red", "resign blue\n", false],
])("“%s”, when the record has gained %j: %s", (line, gained, made) => {
  const order = { ...readOrder(engine, SEEN, line), after: 3, revision: 1, notes: 1 };
  expect(wasMade(engine, SEEN + gained, "red", order)).toBe(made);
});

it("learns from the engine what kind of order a line is", () => {
  const read = (line: string) => readOrder(engine, SEEN, line);
  expect(read("note red resign  now")).toEqual({
    line: "note red resign now",
    directive: "note",
    words: "Your note",
  });
  expect(read("resign red")).toEqual({ line: "resign red", directive: "resign", words: "Your resignation" });
  expect(read("march west hill 1inf")).toEqual({
    line: "march west hill 1inf",
    words: expect.stringContaining("Hill"),
  });
  expect(() => read("march west gate 1inf")).toThrow();
});

it("knows an undo by the action that has gone", () => {
  const undo = { words: "", after: 4, revision: 1, notes: 1 };
  expect([SEEN, `${SEEN}march west hill 1inf\n`].map((file) => wasMade(engine, file, "red", undo))).toEqual([
    true,
    false,
  ]);
});

it("starts a second device after the player's own last decision, and not after their staff's", () => {
  const file = `${SEEN.replace("west 2inf", "hill I 1inf 2cav").replace("gate 1inf", "gate 1inf 1cav").replace("roll 6 1", "roll 1 6")}end
roll 3
attack hill gate I 1inf 2cav
roll 6 6 1 2 3
roll 1 2 3 4
surrender 1inf
`;
  const played = engine.read(file, (game) =>
    game.log(
      0,
      stepsPlayedBy(game, "blue", (view) => view.interrupts),
    ),
  );
  expect(played.at(-1)?.line).toBe("end");
});
