import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { json, output, run } from "./run";

// Red must take the undefended objective now, or lose.
const LAST_CHANCE = `sandtable 1
game frontier
board 5 5
piece red infantry a1 north
piece blue position-gun e5 north
objective a3 1 blue
limit 1
play
roll 1 6
end
`;

// Red's infantry has attacked, and the dice will settle the game.
const COIN_TOSS = `sandtable 1
game frontier
troop levy infantry move 2 power 3
piece red levy a1 north
piece blue levy a2 south
limit 1
play
roll 6 1
end
attack a1
`;

describe("hint", () => {
  test.each(["marshal:nodes=5000", "mcts:nodes=50000"])("%s finds the one way to win", (agent) => {
    expect(json(["hint", "-", "--agent", agent], LAST_CHANCE).action).toMatch(/^move a1 a3 /);
  });

  test("says when its answer is exact", () => {
    expect(output(["hint", "-"], LAST_CHANCE)).toMatch(/worked out to the end.*Red at 100%/);
  });

  test("is refused when there is nothing to decide", () => {
    expect(run(["hint", "-"], COIN_TOSS)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("a roll"),
    });
    expect(run(["hint", "-"], `${LAST_CHANCE}end\n`).stderr).toContain("the game is over");
    expect(run(["hint", "-", "--agent", "marshall"], LAST_CHANCE).status).toBe(2);
  });
});

describe("match", () => {
  const match = (...words: string[]) => {
    const { players, ...result } = json(["match", ...words, "--seed", "1"]);
    return result;
  };

  test("gives the same result on any number of threads", () => {
    const words = ["veteran", "random", "--game", "marnon", "--games", "12", "--limit", "5"];
    const one = match(...words, "--threads", "1");
    expect(one).toMatchObject({ games: 12, listed: { games: 6 }, generated: { games: 6 } });
    expect(one.score.value).toBeCloseTo((one.wins + one.draws / 2) / 12);
    expect(match(...words, "--threads", "3")).toEqual(one);
  });

  test("swaps the sides, so that an agent scores just half against itself", () => {
    expect(match("recruit", "recruit", "first-contact", "--games", "20").score.value).toBe(0.5);
  });

  test("stops early when the test is settled", () => {
    const result = match("veteran", "random", "first-contact", "--test", "60");
    expect(result.test).toBe("stronger");
    expect(result.games).toBeLessThan(200);
    expect(result.score.low).toBeGreaterThan(0.5);
    expect(match("random", "veteran", "first-contact", "--test", "60").test).toBe("not stronger");
  });

  test.each([
    [["veteran", "recruit"], "name the scenarios"],
    [["veteran", "recruit", "first-contact", "--games", "3"], "must be even"],
    [["veteran", "recruit", "--game", "chess"], "chess"],
    [["veteran", "exec:", "first-contact"], "needs a command"],
  ])("refuses %j", (words, message) => {
    expect(run(["match", ...words])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe("analyse", () => {
  test("names the decision that lost the game, and blames no dice", () => {
    const review = json(["analyse", "-"], `${LAST_CHANCE}move a1 b1 east\nend\n`);
    expect(review.mistakes.red).toMatchObject([
      {
        step: 2,
        loss: 1,
        played: { action: "move a1 b1 east" },
        better: { action: expect.stringMatching(/a1 a3/) },
      },
    ]);
    expect(review.mistakes.red[0].cost).toBe("threw the game away");
    expect(review.mistakes.red[0].fault).toMatch(
      /^It missed the chance to take a3\..* in 0 of 60 trial games, against 60 /,
    );
    expect(review.mistakes.blue).toEqual([]);
    expect(review.dice).toBeCloseTo(0);
    expect(review.chances.at(-1)).toMatchObject({ step: 4, red: 0 });
  });

  test("puts a lucky roll down to the dice, and tallies it", () => {
    const [won, lost] = ["roll 1 6\n", "roll 6 1\n"].map((roll) => json(["analyse", "-"], COIN_TOSS + roll));
    expect(won.dice - lost.dice).toBeCloseTo(1, 1);
    expect(won.play).toBeCloseTo(lost.play, 1);
    expect(won.summary).toMatch(/dice.* favoured Red/);
    expect(won.thrown).toEqual({ red: [1, 0, 0, 0, 0, 1], blue: [1, 0, 0, 0, 0, 1] });
  });

  test("credits to mistakes only those that it lists, and calls the rest unexplained", () => {
    const file = output(["selfplay", "border-war", "--red", "random", "--blue", "recruit", "--seed", "2"]);
    const { mistakes, causes, chances, summary } = json(["analyse", "-", "--nodes", "100000"], file);
    const swing = Object.fromEntries(causes.map(({ name, swing }) => [name, swing]));
    const cost = (side: string) => mistakes[side].reduce((sum, { loss }) => sum + loss, 0);
    expect(cost("red")).toBeGreaterThan(0);
    expect(swing.mistakes).toBeCloseTo(cost("blue") - cost("red"), 4);
    expect(swing.dice + swing.mistakes + swing.unexplained).toBeCloseTo(
      chances.at(-1).red - chances[0].red,
      4,
    );
    // Areas are told by their names, and not by their IDs.
    const faults = [...mistakes.red, ...mistakes.blue].map(({ fault }) => fault).join(" ");
    expect(faults).toMatch(/(left|take|risk at|off at) [A-Z]/);
    expect(summary.includes("unexplained")).toBe(Math.abs(swing.unexplained) >= 0.08);
  });

  test("a resignation is neither dice nor play", () => {
    const [before, after] = ["", "resign red\n"].map((end) => json(["analyse", "-"], LAST_CHANCE + end));
    expect(after.play).toBeCloseTo(before.play);
    expect(after.other).toBeCloseTo(-before.chances.at(-1).red);
  });

  test("takes a scenario that has not begun", () => {
    expect(output(["analyse", "first-contact"])).toMatch(/^The chances of .*\n {2}now +[#.]{40} /);
  });
});

describe("train", () => {
  test("goes on from the numbers in a file, and names a line that it cannot read", () => {
    const words = ["train", "frontier", "--model", "veteran", "--games", "4", "--seed", "1", "--from", "-"];
    expect(output(words, "# a comment\nvalue.direct 50 -70\n")).toMatch(
      /\nvalue\.direct (49\.9|50\.0)\d+ -(69\.9|70\.0)/,
    );
    expect(run(words, "\nvalue.indirect 1\n").stderr).toContain(
      "-:2: the veteran has no numbers of that name",
    );
    expect(run(words, "value.direct 1 one\n").stderr).toContain("-:1: expected up to 39 numbers");
  });

  test.each([
    ["marnon", "evaluation", "8", /\nweights\[0\] \d\.\d{3} -?\d\.\d{3}\n/],
    ["marnon", "veteran", "36", /\noutput( -?\d\.\d{3})+\n/],
    ["frontier", "veteran", "36", /\npolicy\.output_bias( -?\d\.\d{3})+\n/],
    ["campaign", "forecast", "36", /\ndirect( -?\d\.\d{3})+\n/],
  ])("makes %s's %s again from its first line, on any number of threads", (game, model, games, line) => {
    const file = output(["train", game, "--model", model, "--games", games, "--seed", "1", "--threads", "1"]);
    expect(file).toMatch(line);
    const command = file.slice("# sandtable ".length, file.indexOf("\n")).split(" ");
    expect(output([...command, "--threads", "3"])).toBe(file);

    // The shipped file has the same lines, each as long.
    const shape = (text: string) =>
      text
        .split("\n")
        .filter((row) => !/^(#|weights)/.test(row))
        .map((row) => row.replace(/ [-\d.]+/g, " N"));
    expect(shape(readFileSync(`weights/${game}-${model}.txt`, "utf8"))).toEqual(shape(file));
  });
});
