import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../../web/src/features/surprise/generator";
import { loadEngine } from "../web/engine";
import { output, run, scratchFolder } from "./run";

const GAMES = ["frontier", "marnon", "campaign"];

test.each(GAMES)("the page and the command generate the same %s from a seed", async (game) => {
  const engine = await loadEngine();
  const seeds = ["0", "1", "2", "3", "4", "5", "6", "18446744073709551615"];
  const files = seeds.map((seed) => output(["generate", game, "--seed", seed]));
  expect(seeds.map((seed) => generate(engine, { game, seed, size: "any", kind: "any" }))).toEqual(files);
  expect(new Set(files).size).toBe(seeds.length);
});

test.each(GAMES)("an unseeded %s gives the command that makes it again", (game) => {
  const file = output(["generate", game]);
  const command = /sandtable (generate .*)$/m.exec(file)?.[1] ?? "";
  expect(output(command.split(" "))).toBe(file);
});

test("the size and the kind are as asked", () => {
  const make = (size: string) =>
    output(["generate", "frontier", "--seed", "1", "--size", size, "--kind", "assault"]);
  const pieces = (file: string) => file.match(/^piece /gm)?.length ?? 0;
  expect(make("small")).toContain("\nwall ");
  expect(pieces(make("large"))).toBeGreaterThan(2 * pieces(make("small")));
});

test("--fair makes the changes that the lab would", () => {
  const recipe = ["generate", "marnon", "--seed", "2", "--size", "small", "--kind", "assault"];
  const even = join(scratchFolder(), "even.sand");
  output(["lab", "-", "--balance", "--seed", "2", "--games", "100", "-o", even], output(recipe));
  expect(readFileSync(even, "utf8")).not.toBe(output(recipe));
  const fair = run([...recipe, "--fair", "--games", "100"]);
  expect(fair.status).toBe(0);
  expect(fair.stderr).toContain("100 games");
  expect(fair.stdout.replace(/^credit Then .*\n/m, "")).toBe(readFileSync(even, "utf8"));
});

test.each([
  [["fronteir"], "did you mean 'frontier'"],
  [["frontier", "--size", "huge"], "huge"],
  [["marnon", "--kind", "riad"], "raid"],
  [["marnon", "--games", "200"], "only for --fair"],
  [["marnon", "--seed", "-1"], "--seed"],
])("generate %j is a usage error", (args, message) => {
  const { status, stdout, stderr } = run(["generate", ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
});

test("with surprises a battle keeps its ground, loads with no doubts, and between seeds has every device", async () => {
  const engine = await loadEngine();
  const keywords = new Set();
  const ground = (file: string) => file.match(/^(board|hill|wood|town|river|road|objective) .*/gm);
  for (let seed = 1; seed <= 24; seed++) {
    const recipe = {
      game: "frontier",
      size: "any",
      kind: "any",
      seed: String(seed),
      grid: seed % 2 ? "hexes" : "squares",
    };
    const file = generate(engine, { ...recipe, surprises: true });
    expect(engine.inspect(file), file).toMatchObject({ problems: [], warnings: [] });
    expect(ground(file)).toEqual(ground(generate(engine, recipe)));
    for (const keyword of file.match(/^[a-z]+/gm) ?? []) keywords.add(keyword);
  }
  expect([...keywords]).toEqual(
    expect.arrayContaining(["blind", "column", "event", "choice", "if", "extent"]),
  );
  expect(run(["generate", "marnon", "--surprises"]).stderr).toContain("only for battles");
});
