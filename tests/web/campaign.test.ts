// The Amber Duchy in the page: slow battles, the log, the report and the print-out.
import { expect, onTestFinished, test, vi } from "vitest";
import { readOrder } from "../../web/src/features/remote/order";
import { storyOf } from "../../web/src/features/report/story";
import { battleBook } from "../../web/src/games/campaign/print/battleBook";
import { steps as campaign } from "../../web/src/games/campaign/steps";
import { counters } from "../../web/src/games/marnon/print/parts";
import { games, moduleTelling } from "../../web/src/shell/games";
import { loadEngine } from "./engine";
import { testTable } from "./room";

const engine = await loadEngine();
const DUCHY = engine.scenarios().find(({ name }) => name === "amber-duchy")?.text ?? "";
const OFFER = `${DUCHY}play\nroll 6 1\nfirst\nroll 6\nattack wether-mill miro Aldous 3inf 1art\n`;

test("a battle that needs trial games is laid out in the background, and its losses are named", async () => {
  games.set("campaign", campaign);
  onTestFinished(() => games.clear());
  const table = testTable(
    engine,
    OFFER,
    { seats: { red: { kind: "human" }, blue: { kind: "human" } }, dice: "away" },
    { slow: campaign.slow },
  );
  const here = vi.spyOn(table.game, "play");
  const said: unknown[] = [];
  table.working.subscribe((words) => said.push(words));
  expect(await table.act("fight")).toBe(true);
  expect(here).not.toHaveBeenCalled();
  expect(said).toEqual([null, expect.stringContaining("Laying out"), null]);
  expect(table.position.value.scenario.title).toBe("The Battle of Miro");
  expect(table.steps.value).toEqual(table.game.log());

  await table.receive(["roll 6 1", "umpire remove b6", "umpire remove b7", "umpire end blue"]);
  const last = table.steps.value.at(-1);
  const losses = last.events.find(({ type }) => type === "losses");
  expect(moduleTelling(last, losses)?.entry?.(losses, last).detail).toBe("King's Own");
  expect(moduleTelling(last, last.events[0])).not.toBe(campaign);
  expect(storyOf(engine, table.game.save()).chapters[0].paragraphs.join()).toContain(
    "Carrow lost an infantry division (King's Own)",
  );
  expect(readOrder(engine, OFFER, "fight")).toEqual({ line: "fight", words: "Fight out the attack on Miro" });
});

test("the print-out has the battles' own rules, and the divisions' names", () => {
  const bookOf = (file: string) =>
    battleBook(
      engine,
      engine.read(file, (game) => game.describe()),
    );
  expect(JSON.stringify(bookOf(DUCHY))).toMatch(/Battles: Horse and Musket.*2 dice on musket/);
  expect(JSON.stringify(bookOf(DUCHY))).not.toContain("higher score wins");
  for (const { game, text, title } of engine.ruleSets())
    if (game === "frontier") expect(bookOf(engine.withRules(DUCHY, text)).title).toBe(`Battles: ${title}`);
  expect(bookOf(engine.withRules(DUCHY, "published"))).toBe("frontier");
  expect(counters(engine.read(DUCHY, (game) => game.position())).map(({ name }) => name)).toContain(
    "Long Toms",
  );
});
