// The page's types for a scenario's events, held to the JSON that the engine writes.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadEngine } from "./engine";
import { mismatches } from "./json-types";

const engine = await loadEngine();

test.each([
  ["battle", "frontier.Frontier"],
  ["war", "marnon.Marnon"],
])("the events of a %s are as their types say", (name, types) => {
  const game = engine.open(
    readFileSync(new URL(`../fuzz/seeds/events-${name}.sand`, import.meta.url), "utf8"),
  );
  const told = game.log().flatMap((step) => step.events);
  expect(game.describe().events?.length).toBeGreaterThan(4);
  expect(told.map((event) => event.type)).toContain("eventRoll");
  expect([
    ...mismatches(`${types}Scenario`, game.describe()),
    ...mismatches(`${types}View`, game.view()),
    ...told.flatMap((event) => mismatches(`${types}Event`, event)),
  ]).toEqual([]);
  game.close();
});
