// What the commands tell a person agrees with what they tell a script.
import { expect, test } from "vitest";
import { json, output, run } from "./run";

const percent = (share: number) => (100 * share).toFixed(1);
const rowsOf = (text: string) => text.split("\n").map((row) => row.trim().replace(/ +/g, " "));

/** The numbers after the label are these, to the digits shown. */
function expectRow(text: string, label: string, expected: number[], digits: number) {
  const row = rowsOf(text).find((each) => each.startsWith(`${label} `)) ?? "";
  const shown = [...row.slice(label.length).matchAll(/[-+]?\d+(\.\d+)?/g)].map(([number]) => Number(number));
  expect(shown, row).toHaveLength(expected.length);
  for (const [index, number] of shown.entries())
    expect(Math.abs(number - expected[index]), row).toBeLessThan(0.51 * 10 ** -digits);
}
const spread = ({ value, low, high }, scale = 1) => [value, low, high].map((each) => each * scale);

test("the lab's summary gives each of its findings", () => {
  const study = ["lab", "border-war", "--games", "40", "--seed", "1"];
  const [text, found] = [output(study), json(study)];
  expectRow(text, "Score of Ruberia", spread(found.score, 100), 1);
  expectRow(text, "Wins for Azuria", [...spread(found.shares.blue, 100), found.blue], 1);
  expectRow(text, "Length in turns, of 6", spread(found.length), 2);
  expectRow(text, "in the opening turn", spread(found.movingFirst.opening, 100), 1);
  for (const { name, losses } of [...found.troops, { name: "all", losses: found.losses }])
    expectRow(
      text,
      name,
      [losses.red, losses.blue].flatMap((lost) => (lost.value ? spread(lost) : [])),
      2,
    );
  for (const { text: how, red, blue, draw } of found.endings)
    expect(rowsOf(text).join("\n")).toContain(
      `${how} ${percent((red + blue + draw) / 40)}% red ${red}, blue ${blue}`,
    );
  const [bloodiest] = found.places
    .map(({ name, losses }) => ({ name, lost: losses.red + losses.blue }))
    .sort((a, b) => b.lost - a.lost);
  expectRow(text.split("Where most figures are lost")[1], bloodiest.name, [bloodiest.lost / 40], 2);
  const town = found.places.find(({ changedHands }) => changedHands > 0);
  expectRow(text.split("What changes hands")[1], town.name, [(100 * town.changedHands) / 40], 1);
  expect(text).toContain(found.summary);
});

test("a sweep's table has a row for each value, with its score", () => {
  const study = [
    "lab",
    "border-war",
    "--games",
    "20",
    "--seed",
    "1",
    "--sweep",
    "limit 1..3",
    "--skip-still",
  ];
  const rows = rowsOf(output(study));
  for (const { label, score } of json(study).variants)
    expect(rows.find((row) => row.startsWith(label))).toContain(`${percent(score.value)}%`);
});

test("analyse names each mistake with its better move, and counts the dice", () => {
  const words = ["analyse", "tests/fixtures/0.1/blunders.sand", "--nodes", "10000"];
  const [rows, review] = [rowsOf(output(words)), json(words)];
  const mistakes = [...review.mistakes.red, ...review.mistakes.blue];
  expect(mistakes).not.toEqual([]);
  expect(rows.filter((row) => /^(played|better) /.test(row))).toEqual(
    mistakes.flatMap(({ played, better }) => [`played ${played.action}`, `better ${better.action}`]),
  );
  expect(rows).toContain(review.summary);
  expect(rows.some((row) => row.startsWith(review.thrown.red.join(" ")))).toBe(true);
});

test("calculate takes the last value that it lists for each setting, and names a wrong one", () => {
  let combat = "";
  let tried = 0;
  for (const row of output(["calculate"]).split("\n")) {
    combat = /^(\w+): /.exec(row)?.[1] ?? combat;
    const [, name, values] = /^ {2}(\S+) +(.+)/.exec(row) ?? [];
    if (!name) continue;
    const value = /\d+ to (\d+)/.exec(values)?.[1] ?? values.replace(/[[\]]/g, "").split(" ").at(-1);
    // A setting may make the combat itself illegal, as a wagon cannot attack, but it is never unknown.
    expect(run(["calculate", combat, `${name}=${value}`]).stderr).not.toContain(`'${value}'`);
    expect(run(["calculate", combat, `${name}=lots`]).stderr).toContain("'lots'");
    tried++;
  }
  expect(tried).toBeGreaterThan(20);
});

test("verify --json tells a game that has no commitment, or another one, from a fair one", () => {
  const finished = "tests/fixtures/0.1/finished.sand";
  const finding = (...words: string[]) => {
    const done = run(["verify", ...words, "--json"]);
    return [done.status, JSON.parse(done.stdout).fairness];
  };
  expect(finding(finished)).toEqual([0, "fair"]);
  expect(finding(finished, "--commitment", "00")).toEqual([1, "false"]);
  expect(finding("first-contact")).toEqual([1, "trust"]);
});
