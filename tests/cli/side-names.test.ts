// A side with colours of its own is called by its name in the terminal.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "./run";

test("the board, the prompts, a refusal and the lab say red and blue only as words to type", () => {
  const args = ["play", "amber-duchy", "--red", "human", "--blue", "human", "--real-dice", "both"];
  const played = run(args, "6\n1\nfirst\n6\nmarch carrow oakhanger Nobody\n");
  const war = readFileSync("scenarios/32-amber-duchy.sand", "utf8").replace(
    "game campaign",
    "game campaign\noption battle-size never",
  );
  const studied = run(["lab", "-", "--games", "2", "--seed", "1", "--skip-still"], war);
  const said = played.stdout + played.stderr;
  for (const words of [
    "Carrow's 1 die> ",
    "Carrow> ",
    "Orvane (blue): 3",
    "Carrow has 4 left",
    "Carrow has no leader",
  ])
    expect(said).toContain(words);
  expect(said).not.toMatch(/(?<!\()\b(red|blue)\b/);
  expect(studied.stdout).toMatch(/How games ended\n.*% (Carrow|Orvane|draw) \d/);
});
