// What a table, and a report of an unfinished game, keep from the player.
import { expect, test } from "vitest";
import { storyOf } from "../../web/src/features/report/story";
import { conceal } from "../../web/src/games/frontier/conceal";
import { type GameModule, games } from "../../web/src/shell/games";
import { withSeating } from "../../web/src/table/seating";
import type { Table } from "../../web/src/table/table";
import { loadEngine } from "./engine";
import { testTable } from "./room";
import { SURPRISES } from "./surprises";

const engine = await loadEngine();
games.set("frontier", { conceal } as unknown as GameModule);

const seats = { red: { kind: "human" }, blue: { kind: "away" } } as const;
/** Blue has rolled for its ambush, and failed. */
const BEGUN = `${SURPRISES}exhaust any 50%\nplay\nroll 1\nend\nroll 2\n`;
const SECRETS = ["ambush", "Draw them on", "hold e5"];

const toldAt = (table: Table) =>
  SECRETS.filter((secret) =>
    JSON.stringify([table.scenario, table.position.value, table.steps.value]).includes(secret),
  );

test("the other side's orders and surprises are left out until the game ends", async () => {
  const table = testTable(engine, BEGUN, { seats });
  expect(toldAt(table)).toEqual([]);
  expect(table.scenario.orders.red).toEqual(["Take the ridge."]);
  expect(table.position.value.view).toMatchObject({
    strength: { blue: 3 },
    exhaustion: { blue: { began: 1 } },
  });
  expect(table.steps.value.at(-1)?.events).toEqual([]);
  await table.act("resign red");
  expect(toldAt(table)).toEqual(SECRETS);
  expect(table.steps.value[2]?.events[0]?.text).toBe(
    "Blue's ambush needed a 6 to arrive, and threw a 2: not yet.",
  );
});

test("their owner and an umpire see them", async () => {
  const table = testTable(engine, BEGUN, { seats });
  await table.seat("blue", { kind: "human" });
  expect(toldAt(table)).toEqual(SECRETS);
  const umpired = testTable(engine, BEGUN, { seats, seating: () => ({ seats, umpiring: { realDice: [] } }) });
  expect(toldAt(umpired)).toEqual(SECRETS);
});

test("a report keeps them too, and tells each turn once", () => {
  const told = (file: string) => JSON.stringify(storyOf(engine, withSeating(file, { seats })));
  expect(told(BEGUN)).not.toContain("ambush");
  const story = storyOf(engine, `${BEGUN}resign red\n`);
  expect(story.chapters[0]?.paragraphs).toEqual([
    "The die for the weather showed 1: dry. Drums are heard beyond the ridge.",
    expect.stringMatching(/^Red had the first turn/),
    expect.stringMatching(/^There was still no sign of Blue's ambush\./),
  ]);
});

test("an event that happens before the first step is told", () => {
  const { opening } = engine.read(SURPRISES.replace(/^(choice|if wet).*\n/gm, ""), (game) => game.describe());
  expect(opening?.map(({ text }) => text)).toContain("Drums are heard beyond the ridge.");
});
