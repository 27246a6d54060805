// At each stated limit the commands work, and one past it they refuse. bench/limits.ts has the times.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ENDLESS, FILLINGS, filled, LARGEST, PAST_THE_LIMIT } from "./largest";
import { json, output, PROGRAM, run, scratchFolder } from "./run";

const selfplay = (file: string, agent: string) =>
  output(["selfplay", "-", "--red", agent, "--blue", agent, "--seed", "1"], file);

/** With 512 MiB of address space. */
const capped = (args: string[], input: string) =>
  spawnSync("sh", ["-c", 'ulimit -v 524288; exec "$@"', "sh", PROGRAM, ...args], { input, encoding: "utf8" });

/** The file up to the first line that matches, and that line. */
function before(file: string, pattern: RegExp) {
  const found = pattern.exec(file);
  if (!found) throw new Error(`the game has no line like ${pattern}`);
  return [file.slice(0, found.index), found[0]];
}

describe.each(Object.entries(LARGEST))("the largest %s", (name, scenario) => {
  const file = `${scenario}limit 2\n`;

  test("is played, told, weighed and printed", () => {
    const played = selfplay(file, "recruit");
    const view = json(["show", "-"], played);
    expect(view.result).not.toBeNull();
    expect(view.pieces ? view.pieces.length + view.lost.length + view.left.length : view.areas.length).toBe(
      name.includes("battle") ? 128 : 250,
    );
    expect(output(["replay", "-"], played)).toContain(view.prompt);

    const [position, combat] = before(played, /^(attack|fire) .*/m);
    const odds = json(["odds", "-", combat], position);
    expect(odds.taken ?? odds.enemyHit ?? odds.defenderLost).toBeGreaterThanOrEqual(0);
    const { actions } = json(["show", "-"], position);
    for (const agent of ["veteran", "marshal:nodes=100", "mcts:nodes=100"])
      expect(actions).toContain(json(["hint", "-", "--agent", agent], position).action);

    const page = join(scratchFolder(), "page.html");
    for (const command of ["report", "print"]) {
      output([command, "-", "-o", page], played);
      expect(readFileSync(page, "utf8")).toContain(JSON.stringify(played));
    }
    expect(json(["lab", "-", "--red", "random", "--blue", "random", "--games", "2"], file).games).toBe(2);
  });
});

test.each(Object.entries(ENDLESS))("a %s goes on for 999 turns, and loads again", (_, scenario) => {
  const played = selfplay(`${scenario}limit 999\n`, "random");
  expect(json(["show", "-"], played)).toMatchObject({ round: 999, toAct: null });
  expect(selfplay(played, "random")).toBe(played);
});

test("16 MiB of steps load within 512 MiB, and no step more is taken", () => {
  const done = capped(["selfplay", "-", "--seed", "1"], filled(...FILLINGS.notes));
  expect(done).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("would grow past the limit of 16 MiB"),
  });
});

test.each(Object.entries(PAST_THE_LIMIT))("a file with %s is refused", (_, [make, reason]) => {
  const done = capped(["check", "-"], make());
  expect(done).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
  expect(done.stderr).toMatch(/^[^:]+:\d+: /);
});

describe("a line that would be too long once saved", () => {
  const battle = "sandtable 1\ngame frontier\npiece red infantry a1 n\npiece blue infantry c3 s\n";
  const offer = readFileSync(new URL("../fuzz/seeds/campaign.sand", import.meta.url), "utf8");
  /** The facing grows by four letters. */
  const full = (start: string, end: string) => `${start.padEnd(4096 - end.length, start.at(-1))}${end}\n`;

  test.each([
    ["in a header", () => battle + full("arrive 0", "1 red infantry b1 n")],
    [
      "in a battle's header",
      () =>
        output(["selfplay", "-", "--seed", "1"], offer).replace(
          /^battle (piece .*) (\w)\w+\n/m,
          (_, piece, facing) => full(`battle ${piece} ${facing} #`, ""),
        ),
    ],
  ])("is refused %s", (_, make) => {
    expect(run(["check", "-"], make()).stderr).toContain("written in full, the line would be longer");
  });
});
