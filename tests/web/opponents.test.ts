// The page's engine and the native program must think alike.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import reviewer from "../../web/src/features/review/worker";
import { json, output } from "../cli/run";
import { loadEngine } from "./engine";

const engine = await loadEngine();

const cases = ["frontier", "marnon"].flatMap((name) =>
  ["marshal:nodes=6000", "mcts:nodes=20000"].map((agent) => [agent, name]),
);

test.each(cases)("%s chooses alike in %s, for the same reasons", (spec = "", name = "") => {
  const scenario = `${readFileSync(`bench/${name}.sand`, "utf8")}limit 4\n`;
  const game = engine.open(output(["selfplay", "-", "--seed", "1"], scenario));
  const decisions = game.log().filter((step) => step.kind === "decision");
  const sample = decisions.filter((_, index) => index % 12 === 5).reverse();
  expect(sample.length).toBeGreaterThan(2);
  for (const { index } of sample) {
    game.seek(index);
    game.rewind();
    const agent = engine.agent(spec, 1);
    agent.begin(game);
    while (!agent.think(0));
    expect(agent.choice()).toEqual(json(["hint", "-", "--agent", spec, "--seed", "1"], game.save()));
    agent.close();
  }
  game.close();
});

test("a game is reviewed alike", () => {
  const file = output(["selfplay", "bench/endgames/battery.sand", "--red", "random", "--seed", "1"]);
  const review = reviewer(engine);
  review.open(file);
  while (review.work() < 1);
  expect(review.result()).toEqual(json(["analyse", "-"], file));
});
