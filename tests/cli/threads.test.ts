// The marshal on several threads, and training on its games.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { output } from "./run";

test.each(["frontier", "marnon"])("a budget of nodes gives one game of %s on any threads", (game) => {
  const file = `${output(["generate", game, "--seed", "4", "--size", "small"])}limit 4\n`;
  const played = (red: string) =>
    output(["selfplay", "-", "--red", red, "--blue", "veteran", "--seed", "2"], file).split("\nplay\n")[1];
  const alone = played("marshal:nodes=4000");
  expect(alone).not.toBe(played("marshal:nodes=1"));
  for (const threads of [2, 5]) expect(played(`marshal:nodes=4000,threads=${threads}`)).toBe(alone);
});

test("resuming moves the evaluation's network, keeps its sum, and is fixed by its first line", () => {
  const file = output("train marnon --resume --agent recruit --games 32 --seed 1".split(" "));
  const shipped = readFileSync("weights/marnon-evaluation.txt", "utf8");
  const numbers = (text: string, name: string) =>
    text
      .split("\n")
      .filter((line) => line.startsWith(name))
      .flatMap((line) => line.split(" ").slice(1))
      .map((word) => Number(word) || 0);
  expect(numbers(file, "weights[")).toEqual(numbers(shipped, "weights["));
  expect(numbers(file, "network.")).not.toEqual(numbers(shipped, "network."));
  const command = file.slice("# sandtable ".length, file.indexOf("\n")).split(" ");
  expect(output([...command, "--threads", "1"])).toBe(file);
});
