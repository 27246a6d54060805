// Rule sets on the command line.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { json, output, run, scratchFolder } from "./run";

const RANDOM = ["--red", "random", "--blue", "random", "--seed", "1"];

test("a game carries its rule set, which can be taken out and is then fixed", () => {
  const names = json(["rules", "--json"]).map(({ name }: { name: string }) => name);
  expect(names).toEqual([
    "muster-roll",
    "rifle-and-nerve",
    "fifteen-hits",
    "few-orders",
    "shot-and-spade",
    "sabre-and-spur",
  ]);
  const game = output(["selfplay", "first-contact", "--rules", "few-orders", ...RANDOM]);
  const path = join(scratchFolder(), "mine.rules");
  writeFileSync(path, run(["rules", "--of", "-"], game).stdout);
  expect(output(["selfplay", "first-contact", "--rules", path, ...RANDOM])).toBe(game);
  expect(output(["generate", "frontier", "--seed", "1", "--rules", path])).toContain(
    "rules-title Few Orders\n",
  );
  expect(run(["show", "-", "--rules", "published"], game)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("-: this game has begun"),
  });
});

test("a mistake is told with the rule file's name and line", () => {
  const path = join(scratchFolder(), "bad.rules");
  writeFileSync(path, "title Bad\n\nstrenght any 3\n");
  for (const words of [
    ["rules"],
    ["show", "first-contact", "--rules"],
    ["lab", "first-contact", "--against"],
    ["match", "random", "random", "first-contact", "--rules"],
    ["calculate", "battle", "--rules"],
  ])
    expect(run([...words, path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${path}:3: 'strenght'`),
    });
});

test("the variant under a rule set plays the games that the set plays by itself", () => {
  const study = ["lab", "first-contact", "--games", "20", ...RANDOM];
  const { score, losses } = json([...study, "--rules", "muster-roll"]);
  const [variant] = json([...study, "--rules", "few-orders", "--against", "muster-roll"]).variants;
  expect(variant).toMatchObject({ score, losses, changes: ["+ the rules: Muster Roll"] });
});

test("the terminal's board shows strength, pins, own ground, exhaustion and activations", () => {
  const file = `sandtable 1\ngame frontier\nboard 3 4\nstrength any 12\nterrain bog a2\nexhaust any 50%
activations red 2\noption initiative red\npiece red infantry b1 north\ndamage b1 3\npiece blue infantry b4 south\npinned b4\n`;
  const board = run(["show", "-"], file).stdout;
  expect(board).toMatch(/ivp.*\n +12\n/);
  expect(board).toMatch(/I\^.*\n +9\n/);
  for (const part of [" 2  %. ", "% bog", "strength lost: 3 of 12, exhausted at 6", "activations left: 2"])
    expect(board).toContain(part);
});
