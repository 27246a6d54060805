import { expect, test } from "vitest";
import { generate } from "../../web/src/features/surprise/generator";
import { loadEngine } from "../web/engine";
import { output, run } from "./run";

const GAMES = ["frontier", "marnon"];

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

test.each([
  [["fronteir"], "did you mean 'frontier'"],
  [["frontier", "--size", "huge"], "huge"],
  [["marnon", "--kind", "riad"], "raid"],
  [["marnon", "--seed", "-1"], "--seed"],
])("generate %j is a usage error", (args, message) => {
  const { status, stdout, stderr } = run(["generate", ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
});
