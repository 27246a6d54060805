// Putting a rule set into a scenario and taking it out; the lab and the calculator under one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { explain } from "../../web/src/engine/wasm";
import { ruleNumbers, sweepVariants, versionFiles } from "../../web/src/features/lab/study";
import { loadEngine } from "./engine";

const engine = await loadEngine();
const sets = engine.ruleSets().filter(({ game }) => game === "frontier");
const shipped = (name: string) => engine.scenarios().find((each) => each.name === name)?.text ?? "";
const canonical = (file: string) => engine.read(file, (game) => game.save());
const PLAIN = `sandtable 1\ngame frontier\nboard 4 6\ntroop guards infantry move 2 power 6\noption walls cover
terrain bog a3\ngoing any bog stop\npiece red guards b1 north\npiece blue infantry b6 south\n`;

function refusal(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    return explain(error);
  }
  return "";
}

test.each(sets)("$name fits every shipped battle, and comes out as it went in", ({ name, title, credit }) => {
  expect(credit.join()).toContain("In the manner of");
  for (const { text } of engine.scenarios().filter(({ game }) => game === "frontier")) {
    const under = engine.withRules(text, name);
    expect(engine.inspect(under)).toMatchObject({
      problems: [],
      warnings: [],
      scenario: { ruleSet: { title } },
    });
    expect(engine.withRules(under, "published")).toBe(engine.withRules(text, "published"));
  }
  const under = engine.withRules(shipped("first-contact"), name);
  expect(engine.withRules(shipped("first-contact"), engine.rulesOf(under))).toBe(under);
});

test("a scenario keeps its own troops, ground and mission under any rules", () => {
  for (const file of [PLAIN, shipped("salt-road-convoy"), shipped("storming-of-kharsk")])
    expect(canonical(engine.withRules(engine.withRules(file, "few-orders"), ""))).toBe(canonical(file));
  const under = engine.withRules(PLAIN, "terrain bog\ngoing any bog 2\nstrength guards 2\n");
  expect(under).toContain("terrain bog a3\n");
  expect(under).not.toContain("bog stop");
  expect(under).toContain("rules-title House rules\n");
  expect(engine.inspectRules(engine.rulesOf(under)).problems).toEqual([]);
  expect(engine.withRules(`${PLAIN}troop infantry infantry move 3 power 5\n`, "")).not.toContain("move 3");
});

test("a refusal names the rule set's line, or says why the game cannot take it", () => {
  const put = (rules: string, file = PLAIN) => refusal(() => engine.withRules(file, rules));
  expect(put("title Mine\n\n# note\nstrength any 100")).toMatch(/^Line 4: the strength must be/);
  expect(put("\nboard 3 3")).toMatch(/^Line 2: 'board 3 3' belongs in a scenario/);
  expect(put("game marnon")).toMatch(/^Line 1: these rules are for the game 'marnon'/);
  expect(put("#\n".repeat(2001))).toContain("at most 2000 lines");
  expect(put("", `${PLAIN}play\nroll 6 1\n`)).toContain("This game has begun");
  expect(put("", `${PLAIN}strength any 3\ndamage b1 2\n`)).toContain("does not fit these rules");
  expect(engine.inspectRules("strength infantry 2\n\nstrength any 3").warnings).toEqual([
    { line: 1, message: expect.stringContaining("line 3 comes later") },
  ]);
});

test("the manual's rule sets are sound", () => {
  const examples = [...readFileSync("docs/house-rules.md", "utf8").matchAll(/```rules\n([^`]*)/g)];
  expect(examples.map(([, text]) => engine.inspectRules(text ?? "").problems)).toEqual([[], [], []]);
});

function swept(file: string, pattern: string): string[] {
  const variants = sweepVariants(engine, file, pattern, "");
  const agents = { red: "random", blue: "random" };
  return versionFiles(engine, { file, agents, seed: "1", variants, tryStill: false }).slice(1);
}

test.each(sets)("each number of $name can be swept to both its ends, and changes alone", ({ name }) => {
  const file = canonical(engine.withRules(shipped("first-contact"), name));
  const numbers = ruleNumbers(engine, file);
  expect(numbers.length).toBeGreaterThan(5);
  numbers.forEach(({ label, least, most }, i) => {
    const files = swept(file, `rule ${i + 1} ${least}..${most}/${most - least}`);
    const values = files.map(
      (each) => ruleNumbers(engine, each).find((number) => number.label === label)?.value,
    );
    expect(values, label).toEqual([least, most]);
    for (const each of files)
      expect(each.split("\n").filter((line) => !file.includes(`${line}\n`)).length).toBeLessThan(2);
  });
});

test("a swept modifier takes the old one's place, since modifiers add up", () => {
  const file = canonical(engine.withRules(PLAIN, "modify fight die +1 if led\nstrength any 2"));
  expect(swept(file, "modify fight die +2..2 if led")).toEqual([file.replace("+1", "+2")]);
  expect(refusal(() => swept(file, "rule 9 1..2"))).toContain("no rule 9");
});

test("the calculator counts strength, cover, moving, flanks and pins", () => {
  const odds = (rules: string, request: string) =>
    engine.wasm.json<{ odds: Record<string, number> }>(
      "sandtable_calculate_under",
      new TextEncoder().encode(rules),
      request,
    ).odds;
  expect(odds("muster-roll", "shooting shooter-damage=1 ground=trench").defenderLoss).toBeCloseTo(2 / 3);
  expect(odds("muster-roll", "shooting shooter-moved=yes target=field-gun").attackerDice).toBe(4);
  expect(
    odds("muster-roll", "battle attacker=cavalry attacker-moved=yes defender=field-gun").attackerDice,
  ).toBe(5);
  expect(odds("fifteen-hits", "battle defender-flanked=yes").defenderLoss).toBeCloseTo(7);
  expect(odds("few-orders", "shooting range=3").attackerDice).toBe(1);
  const pins = "option initiative blue\nactivations any d3-3\ntable t 1-6 pin\nfight any dice 1 on t";
  expect(odds(pins, "battle").defenderPinned).toBeCloseTo(1);
  expect(odds(pins, "battle defender-pinned=yes").defenderLost).toBeCloseTo(1);
  expect(refusal(() => odds("muster-roll", "shooting range=5"))).toContain("out of range");
});
