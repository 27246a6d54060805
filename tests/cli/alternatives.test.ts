// Diced set-up and changing ground: `choice`, `if`, `clear` and `umpire ground`.
import { describe, expect, test } from "vitest";
import { json, output, run } from "./run";

const file = (statements) =>
  `sandtable 1\ngame frontier\nboard 6 6\noption initiative red\npiece red infantry a1 north\n${statements.replaceAll("; ", "\n")}\n`;
const BLUE = "piece blue infantry f6 south";
const events = (count) => Array.from({ length: count }, (_, n) => `event e${n}; if e${n} wood c3`).join("; ");

describe("a faulty header names the line and the cause", () => {
  test.each([
    ["choice foe 1-3 a 5-6 b", 6, /'5-6' should begin at 4/],
    ["choice foe 1-5 a", 6, /nothing is said of a 6/],
    ["choice foe 1-6 a 6 b", 6, /every face has its result already/],
    ["choice foe 1-6 a; choice foe 1-6 b", 7, /a choice named 'foe' already/],
    ["choice foe 1-6 a; choice day 1-6 a", 7, /'a' is a result of the choice on line 6/],
    ["choice foe 1-6 scouts; if scots limit 3", 7, /did you mean 'scouts'/],
    ["choice foe 1-6 a; if foe limit 3", 7, /the choice itself/],
    ["choice foe 1-6 a; if a board 8 8", 7, /must be the same in every game/],
    ["choice foe 1-6 a; if a", 7, /a statement must follow/],
    ["choice foe 1-6 a; if a wod c3", 7, /did you mean 'wood'/],
    [`choice foe 1-3 a 4-6 b; if a ${BLUE}`, 2, /blue has no pieces.*\(with 'b'\)/],
    [`${BLUE}; choice foe 1-3 a 4-6 b; if b piece blue cavalry a1 south`, 8, /a1.*\(with 'b'\)/],
    [`${BLUE}; event blown; if blwon wood c3`, 8, /no event 'blwon'.*did you mean 'blown'/],
    [`${BLUE}; event blown; if blown limit 3`, 8, /an event can change the ground only with 'hill'/],
    [`${BLUE}; event slide; if slide hill 3 c3`, 8, /differ by 2 at most \(with 'slide'\)/],
    [`${BLUE}; event blown; surprise blwon`, 8, /nothing is named 'blwon'/],
    [`${BLUE}; ${events(7)}`, 20, /at most 6 events may change the ground/],
    [`${BLUE}; choice foe 1-3 a 4-6 b; ${events(6)}`, 19, /at most 64 ways/],
  ])("%s", (statements, line, cause) => {
    const { status, stderr } = run(["check", "-"], file(statements));
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`:${line}: .*${cause.source}`));
  });
});

test("what follows an `if` is saved in its standard spelling, with its comment", () => {
  const typed = file(
    "Choice Foe 1-3 A 4-6 B; IF A/b  Piece BLUE Infantry F6 S # the picket; if a briefing Only #1 counts",
  );
  const saved = output(["selfplay", "-", "--seed", "1", "--red", "random", "--blue", "random"], typed);
  expect(saved).toContain("choice foe 1-3 a 4-6 b\nif a/b piece blue infantry f6 south # the picket\n");
  expect(saved).toContain("if a briefing Only #1 counts\n");
});

test("a result's statement replaces one with no `if`, wherever the two stand", () => {
  const game = file(`${BLUE}; choice day 1-3 short 4-6 long; if short limit 3; limit 9; play`);
  expect([2, 5].map((face) => json(["show", "-"], `${game}roll ${face}\n`).limit)).toEqual([3, 9]);
});

test("the log tells a result, unless it is a surprise", () => {
  const told = (more) =>
    output(["replay", "-"], file(`choice foe 1-6 ambush; if ambush ${BLUE}${more}; play; roll 3`));
  expect(told("")).toContain("showed 3: ambush. For Blue: infantry at f6.");
  expect(told("; surprise foe")).not.toContain("ambush");
});

test("the umpire's ground lasts through an event's, and a bad one changes nothing", () => {
  const game = file(
    `${BLUE}; road a1 a6; event blown; if blown clear road a3; play; umpire ground blocked b1`,
  );
  const actions = (more) => json(["show", "-"], game + more).actions;
  expect(actions("")).toContain("move a1 a5 north");
  expect(actions("umpire event blown\n").join()).not.toMatch(/a1 (a5|b1)/);
  expect(run(["check", "-"], `${game}umpire ground hill 4 c3\n`).stderr).toMatch(/differ by 2 at most/);
  expect(run(["check", "-"], `${game}umpire ground limit 4\n`).stderr).toMatch(
    /the umpire can change the ground only/,
  );
  expect(run(["check", "-"], game + "umpire ground wood c3\n".repeat(32)).stderr).toMatch(/at most 32 times/);
});
