// The engine gives actions and steps as data, and the board places what it draws from them.
import { expect, test } from "vitest";
import { actionData } from "../../web/src/engine/actions";
import { placeLabels } from "../../web/src/games/frontier/map/Labels";
import type { FrontierScenario } from "../../web/src/games/frontier/types";
import { entry } from "../../web/src/games/marnon/entry";
import type { MarnonEvent } from "../../web/src/games/marnon/types";
import { loadEngine } from "./engine";

const engine = await loadEngine();
const file = (statements: string) => `sandtable 1\n${statements.replaceAll("; ", "\n")}\n`;
const dataOf = (statements: string, action: string) =>
  engine.read(file(statements), (game) => actionData(game, action));

const BATTLE =
  "game frontier; board 4 6; label b2 The Old Losses House; piece red infantry b2 north; piece blue infantry d6 south";
const MAP =
  "area home town red; area heath open; area far town blue; area rear town blue; link home heath; link heath far; " +
  "link far rear; place red home I 2cav; place blue far 2inf; play; roll 6 1";
const RIDING = `${MAP}; first; roll 3; march home heath I 2cav`;

test("a battle's actions give their squares, and a move its path", () => {
  const moving = `${BATTLE}; play; roll 6 1`;
  expect(dataOf(moving, "move b2 b4 east")).toEqual({
    verb: "move",
    places: ["b2", "b4"],
    path: ["b2", "b3", "b4"],
  });
  expect(dataOf(moving, "move b2 b2 east")?.places).toEqual(["b2"]);
  expect(dataOf(moving, "end")).toEqual({ verb: "end", places: [] });
  expect(dataOf(moving, "move a1 a2 north")).toBeNull();
});

test("a war's actions give the areas that their notation leaves out", () => {
  const war = `game marnon; ${RIDING}`;
  expect(dataOf(war, "onward far")).toEqual({ verb: "attack", places: ["heath", "far"] });
  expect(dataOf(war, "onward rear")).toBeNull();
  const beaten = `${war}; onward far; roll 6 6 1; roll 1 2 3 4`;
  expect(dataOf(beaten, "retreat rear 1inf")).toEqual({ verb: "retreat", places: ["far", "rear"] });
  const offered = `game campaign; ${RIDING.replaceAll("2cav", "3cav").replace("2inf", "3inf")}; onward far`;
  expect(dataOf(offered, "dice")).toEqual({ verb: "dice", places: ["far"] });
});

test("a step gives its verb and its faces, and the choice to go second bears the chooser's mark", () => {
  const [roll, choice] = engine.read(file(`game marnon; ${MAP}; second`), (game) => game.log());
  expect([roll, choice]).toMatchObject([
    { verb: "roll", faces: [6, 1] },
    { verb: "second", faces: [] },
  ]);
  expect(choice && entry(choice.events[0] as MarnonEvent, choice).side).toBe("red");
});

test("a place's name keeps clear of the tray that stands there", () => {
  const scenario = engine.read(file(BATTLE), (game) => game.describe<FrontierScenario>());
  const top = (pieces: { square: string }[]) => placeLabels(scenario, pieces)[0]?.box.y;
  // The square b2 runs from 400 to 500 down the drawing.
  expect(top([])).toBe(481);
  expect(top([{ square: "b2" }])).toBeGreaterThan(495);
  expect(top([{ square: "b2" }, { square: "b1" }])).toBeLessThan(390);
});
