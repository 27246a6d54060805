// Leaders and areas go by their names wherever they are told of, and a doubtful scenario gets its warnings.
import { expect, test } from "vitest";
import { printerOf } from "../../web/src/features/print/printer";
import { storyOf } from "../../web/src/features/report/story";
import type { MarnonScenario } from "../../web/src/games/marnon/types";
import { output } from "../cli/run";
import { loadEngine } from "./engine";

const engine = await loadEngine();

const fileOf = (game: string, statements: string) =>
  `sandtable 1\ngame ${game}\n${statements.replaceAll("; ", "\n")}\n`;

const WAR =
  "name-leader red i Marschall Blücher; name-leader blue I Кутузов; area west town red; area mid open; area east town blue; name mid 関ヶ原; link mid west east; place red west I 3inf; place blue east I 3inf";
const MARCH = "play; roll 6 1; first; roll 3; march west mid I 3inf";

test("the log, the report, the counters and the terminal give names, and the record keeps IDs", () => {
  const file = fileOf("marnon", `${WAR}; ${MARCH}`);
  const told = /Marschall Blücher's Corps.* 関ヶ原/;
  engine.read(file, (game) => {
    expect(game.log().at(-1)).toMatchObject({
      line: "march west mid I 3inf",
      events: expect.arrayContaining([expect.objectContaining({ text: expect.stringMatching(told) })]),
    });
    const counters = printerOf("marnon").counters(game.position());
    expect(counters.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Marschall Blücher", "Кутузов"]),
    );
  });
  expect(storyOf(engine, file).chapters[0]?.paragraphs.join(" ")).toMatch(told);
  expect(output(["show", "-"], file)).toMatch(/^mid .*"関ヶ原"$[\s\S]*leader I is Кутузов/m);
});

test("a campaign's battle and a restated position keep the names of the leaders who are there", () => {
  const ask = (game: string, record: string, question: string) =>
    engine.read(fileOf(game, `${WAR}; ${record}`), (opened) => opened.ask<{ file: string }>(question).file);
  const attack = "play; umpire place red mid I 3inf; roll 6 1; first; roll 3; attack mid east I 3inf";
  expect(ask("campaign", attack, "battle")).toMatch(/^name \w+ Кутузов$/m);
  const { scenario, problems } = engine.inspect(ask("marnon", `${MARCH}; umpire remove east I`, "scenario"));
  expect([problems, (scenario as MarnonScenario).leaderNames]).toEqual([
    [],
    { red: { I: "Marschall Blücher" }, blue: {} },
  ]);
});

test.each([
  ["name-leader red II Ney", "red has no leader 'II'"],
  [`name-leader red I ${"Я".repeat(41)}`, "at most 40 letters"],
  ["place red west Ney; name-leader red I NEY", "red already has a leader called Ney"],
  ["place red west II; name-leader red I II; name-leader red II I", undefined],
])("%s", (statements, problem) => {
  const found = engine
    .inspect(fileOf("marnon", `${WAR}; ${statements}`))
    .problems.map(({ message }) => message);
  expect(found).toEqual(problem ? [expect.stringContaining(problem)] : []);
});

test.each([
  ["marnon", WAR, []],
  ["marnon", `${WAR}; area isle open; river isle east`, []],
  ["marnon", `area isle open; area cape open; link isle cape; ${WAR}`, ["no way leads from West to Isle"]],
  [
    "campaign",
    "area a town red; area b town blue; link a b; place red a 1inf; place blue b I",
    ["blue starts with no troops"],
  ],
  ["frontier", "piece red maxim a1 n; arrive 4 blue maxim b4 s; limit 4", []],
  [
    "frontier",
    "piece red maxim a1 n; arrive 5 blue maxim b4 s; limit 4",
    ["due in sequence 5, never arrives"],
  ],
])("%s loads with %s, and warns of %j", (game, statements, wanted) => {
  const { problems, warnings } = engine.inspect(fileOf(game, statements));
  expect(problems).toEqual([]);
  expect(warnings.map(({ message }) => message)).toEqual(wanted.map((part) => expect.stringContaining(part)));
});

test("no shipped scenario has a warning", () => {
  expect(engine.scenarios().flatMap(({ text }) => engine.inspect(text).warnings)).toEqual([]);
});
