import { type Token, walkTokens } from "marked";
import { describe, expect, test } from "vitest";
import { anchorOf, bookNames, openBook } from "../../web/src/rulebook/books";
import { composeFigure } from "../../web/src/rulebook/figures";
import { loadEngine } from "./engine";

const engine = await loadEngine();

const diagramsOf = (tokens: Token[]): string[] =>
  tokens.flatMap((token) => (token.type === "code" && token.lang === "sand" ? [token.text] : []));

const bodyOf = (game: string) => openBook(game)?.body ?? [];

test("every game that has a scenario has a rulebook", () => {
  expect(bookNames).toEqual(expect.arrayContaining(engine.scenarios().map(({ game }) => game)));
});

describe.each(bookNames)("the rulebook of %s", (game) => {
  const body = bodyOf(game);

  test("has diagrams that the engine accepts, each with a caption", () => {
    for (const source of diagramsOf(body)) expect(composeFigure(engine, game, source).caption).not.toBe("");
  });

  test("links only to sections that exist", () => {
    walkTokens(body, (token) => {
      const link = token.type === "link" && /^(?:rules-(\w+)\.md)?#(.+)$/.exec(token.href);
      if (!link) return;
      const headings = bodyOf(link[1] ?? game).flatMap((each) =>
        each.type === "heading" ? [each.text] : [],
      );
      expect(headings.map(anchorOf)).toContain(link[2]);
    });
  });
});

test.each(["frontier", "marnon"])("the rulebook of %s tells of every option", (game) => {
  const text = bodyOf(game)
    .map(({ raw }) => raw)
    .join("");
  const options = engine.inspect(`sandtable 1\ngame ${game}\n`).scenario?.options ?? [];
  expect(options).not.toEqual([]);
  for (const { name, values } of options) {
    const others = name === "works" ? ["1", "9"] : values.slice(1);
    for (const value of others) expect(text).toContain(`\`${name} ${value}\``);
  }
});

test("Frontier's table of troops is the engine's", () => {
  const text = bodyOf("frontier").find(({ raw }) => raw.startsWith("| Troop |"))?.raw ?? "";
  const rows = text.trim().split("\n").slice(2);
  const printed = rows.flatMap((row) => {
    const [, names = "", move, power, range] = row.split("|").map((cell) => cell.trim());
    return names.split(", ").map((name) => ({
      name: name.toLowerCase().replace(" ", "-"),
      move: Number(move),
      power: Number(power),
      range: Number(range),
    }));
  });
  expect(printed).toHaveLength(9);
  expect(engine.inspect("sandtable 1\ngame frontier\n").scenario).toMatchObject({
    troops: expect.arrayContaining(printed.map((troop) => expect.objectContaining(troop))),
  });
});

test("a diagram shows the engine's own figures, and one with an illegal arrow is refused", () => {
  const monoton = diagramsOf(bodyOf("marnon")).find((source) => source.includes("Monoton")) ?? "";
  expect(composeFigure(engine, "marnon", monoton).odds).toEqual([
    "5 dice against 5. The attackers take the area 12% of the time.",
  ]);
  expect(() => composeFigure(engine, "marnon", `# arrow: march borderland monoton I\n${monoton}`)).toThrow();
});
