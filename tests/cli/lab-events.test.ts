// The lab counts each diced set-up and each event, and who won then.
import { expect, test } from "vitest";
import { json, run } from "./run";

const BATTLE = `sandtable 1
game frontier
limit 2
choice luck 1-2 lucky 3-6 plain
piece red infantry a1 north
piece blue infantry l12 south
if lucky event gift when each sequence
if lucky then gift score red 1
event storm when sequence 2 on 6+
then storm end blue
`;
const LAB = ["lab", "-", "--games", "60", "--seed", "1", "--skip-still", "--threads", "1"];

test("the counts agree in JSON, in CSV and in the summary", () => {
  const { setups, events, blue } = json(LAB, BATTLE);
  const [lucky, plain] = setups;
  const named = (name: string) => events.find((event) => event.name === name);
  expect(lucky.games + plain.games).toBe(60);
  expect(lucky).toMatchObject({ choice: "luck", name: "lucky", draw: 0, red: named("gift").red });
  expect(plain.red).toBe(0);
  expect(named("gift").games).toBe(lucky.games);
  expect(named("gift").times).toBeGreaterThan(lucky.games);
  expect(named("storm")).toMatchObject({ games: blue, blue });
  const rows = run([...LAB, "--csv"], BATTLE).stdout.split("\r\n");
  expect(rows[0]).toMatch(/,captures,setup,events$/);
  expect(rows.filter((row) => /"lucky","[a-z ]*gift/.test(row))).toHaveLength(lucky.games);
  expect(run(LAB, BATTLE).stdout).toMatch(new RegExp(`luck: lucky .* red ${lucky.red}`));
});
