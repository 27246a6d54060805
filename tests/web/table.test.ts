import { effect } from "@preact/signals";
import { expect, test } from "vitest";
import thinker from "../../web/src/engine/thinker";
import type { Choice } from "../../web/src/engine/types";
import type { Seat } from "../../web/src/table/table";
import { loadEngine } from "./engine";
import { linesOf, testTable } from "./room";

const engine = await loadEngine();
const human: Seat = { kind: "human" };
const away: Seat = { kind: "away" };
const recruit: Seat = { kind: "computer", agent: "recruit" };
const pair = { red: human, blue: human };

const HEADER = `sandtable 1
game frontier
board 4 6
limit 2
piece red infantry a1 north
piece blue infantry a5 south
`;
const RED_TO_MOVE = `${HEADER}play\nroll 6 1\n`;

/** Resolves when a condition on signals comes true. */
const until = (condition: () => unknown) =>
  new Promise<void>((resolve) => effect(() => void (condition() && resolve())));

test("two computers play to the end, and each step is reported", async () => {
  let changes = 0;
  const table = testTable(engine, HEADER, {
    seats: { red: recruit, blue: recruit },
    changed: () => changes++,
  });
  await until(() => table.position.value.view.result);
  expect(changes).toBe(table.steps.value.length);
  expect(engine.read(table.game.save(), (game) => game.log())).toEqual(table.steps.value);
});

test("a refused order changes nothing, and the player decides again", async () => {
  const table = testTable(engine, RED_TO_MOVE, { seats: pair });
  expect(await table.act("move a1 d6 north")).toBe(false);
  await until(() => table.deciding.value === "red");
  expect(table.refusal.value).toMatch(/d6/);
  expect(linesOf(table)).toEqual(["roll 6 1"]);
});

test("the only legal action waits for the player while there is something to undo", async () => {
  const table = testTable(engine, RED_TO_MOVE, { seats: { red: human, blue: away } });
  await table.act("move a1 a2 north");
  await until(() => table.deciding.value);
  expect(table.position.value.view.actions).toEqual(["end"]);
  expect([await table.undo(), await table.undo()]).toEqual([true, false]);
  expect(linesOf(table)).toEqual(["roll 6 1"]);
});

test("otherwise it is made for them", async () => {
  const file = `${RED_TO_MOVE}move a1 a3 north\nend\nmove a5 a4 south\nend\n`;
  const table = testTable(engine, file, { seats: pair, dice: "away", mayUndo: () => false });
  await until(() => table.position.value.view.toAct === "dice");
  expect(linesOf(table).at(-1)).toBe("attack a4");
});

test("an undo while the computer thinks throws its answer away", async () => {
  let answer = (_: Choice) => {};
  const decide = () =>
    new Promise<Choice>((resolve) => {
      answer = resolve;
    });
  const table = testTable(
    engine,
    `${RED_TO_MOVE}end\n`,
    { seats: { red: human, blue: recruit } },
    { decide },
  );
  await until(() => table.thinking.value);
  await table.undo();
  answer({ action: "end", order: "", reason: "" });
  await table.retry();
  await until(() => table.deciding.value === "red");
  expect(linesOf(table)).toEqual(["roll 6 1"]);
});

test("typed dice are asked for again after a wrong entry, and the computer's order waits", async () => {
  const table = testTable(engine, HEADER, {
    seats: { red: human, blue: recruit },
    dice: () => true,
    async announce(choice) {
      table.suggestion.value = choice.action;
      await new Promise(() => {});
    },
  });
  expect([await table.act("roll 7 1"), await table.act("roll 1 6")]).toEqual([false, true]);
  await until(() => table.suggestion.value);
  expect(linesOf(table)).toEqual(["roll 1 6"]);
});

test("a host takes each decision, and may refuse it", async () => {
  const commit = () => Promise.reject(new Error("the line is down"));
  const table = testTable(engine, RED_TO_MOVE, { seats: pair, commit });
  expect(await table.act("end")).toBe(false);
  expect([table.refusal.value, linesOf(table)]).toEqual(["The line is down", ["roll 6 1"]]);
});

test("a newer record is animated from the step that is named", async () => {
  const shown: string[] = [];
  const duration = (_: string, event: { type: string }) => 0 * shown.push(event.type);
  const table = testTable(engine, RED_TO_MOVE, { seats: { red: away, blue: away } }, { duration });
  await table.replace(`${RED_TO_MOVE}move a1 a2 north\n`, 1);
  expect([shown, linesOf(table)]).toEqual([["move"], ["roll 6 1", "move a1 a2 north"]]);
});

test("looking back keeps the record, and a step from outside ends it", async () => {
  const table = testTable(engine, `${RED_TO_MOVE}end\n`, { seats: { red: human, blue: away } });
  await table.browse(1);
  expect(table.fileAt(1)).toMatch(/play\nroll 6 1\n$/);
  expect(table.undoer).toBeUndefined();
  await table.receive(["move a5 b5 south"]);
  expect([table.browsing.value, table.position.value.view.step]).toEqual([false, 3]);
});

test("a marshal that is told to move now answers, however long it was given", async () => {
  const { decide, hurry } = thinker(engine);
  const file = engine.scenarios().find(({ name }) => name === "gates-of-ilvar")?.text ?? "";
  const choice = decide({ file, agent: "marshal:time=600", seed: 1 });
  hurry();
  expect(engine.read(file, (game) => game.view().actions)).toContain((await choice).action);
});
