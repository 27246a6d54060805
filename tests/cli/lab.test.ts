import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addTallies, Study } from "../../web/src/features/lab/study";
import { loadEngine } from "../web/engine";
import { json, output, PROGRAM, run, scratchFolder } from "./run";

const RECRUITS = ["--red", "recruit", "--blue", "recruit"];
const WAR = ["lab", "border-war", ...RECRUITS, "--seed", "5"];
const BY_GAME = [
  ...new Map(
    json(["scenarios"])
      .reverse()
      .map(({ game, name }: Record<string, string>) => [game, name]),
  ),
];

const timeless = (report: object) => ({ ...report, seconds: 0 });

function rowsOf(csv: string): Record<string, string>[] {
  const [heading = [], ...rows] = csv
    .trimEnd()
    .split("\r\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(heading.map((name, i) => [name, row[i] ?? ""])));
}

describe.each(BY_GAME as [string, string][])("%s", (_, name) => {
  const study = ["lab", name, "--seed", "3", "--games", "12", "--with", "limit 3"];

  test("counts the same on any number of threads, and in the page's engine", async () => {
    const report = json([...study, "--threads", "1"]);
    expect(report.red + report.blue + report.draw).toBe(12);
    expect(report.seconds).toBeGreaterThan(0);
    expect(timeless(json([...study, "--threads", "5"]))).toEqual(timeless(report));

    const engine = await loadEngine();
    const inPage = new Study(engine, {
      file: engine.scenarios().find((shipped) => shipped.name === name)?.text ?? "",
      agents: { red: "veteran", blue: "veteran" },
      seed: "3",
      variants: "=with limit 3\n+limit 3\n",
      tryStill: true,
    });
    const tally = addTallies(inPage.play(6, 12).tally, inPage.play(1, 5).tally);
    expect(inPage.report(tally, 0, false)).toEqual(timeless(report));
  });

  test("writes out any one game, as selfplay does from that game's seed", () => {
    const row = rowsOf(output(["lab", name, "--seed", "3", "--games", "2", "--skip-still", "--csv"]))[1];
    const file = output(["lab", name, "--seed", "3", "--replay", "2"]);
    expect(
      output(["selfplay", name, "--red", "veteran", "--blue", "veteran", "--seed", `${row?.seed}`]),
    ).toBe(file);
    expect(json(["show", "-"], file)).toMatchObject({
      result: row?.result,
      score: { red: Number(row?.red_score), blue: Number(row?.blue_score) },
    });
  });
});

test("goes on from the file's last action", () => {
  const finished = output(["selfplay", "border-war", "--seed", "1"]);
  const report = json(["lab", "-", "--games", "5"], finished);
  expect(report[json(["show", "-"], finished).result]).toBe(5);
  expect(report.warnings[0].text).toContain("already over");
});

test("--until stops at the same game on any number of threads, once every interval is narrow enough", () => {
  const study = [...WAR, "--until", "4%", "--with", "income red 3"];
  const report = json([...study, "--threads", "1"]);
  for (const { low, high } of [report.score, report.variants[0].difference.score])
    expect(high - low).toBeLessThanOrEqual(0.08);
  expect(report.games).toBeLessThan(1500);
  expect(timeless(json([...study, "--threads", "3"]))).toEqual(timeless(report));
  expect(output([...study, "--games", "150"])).toContain("The games ran out with a margin of");
});

test("gives a plain verdict on a variant and on each value of a sweep", () => {
  expect(output([...WAR, "--games", "100", "--with", "option rout yes"])).toContain("No clear difference");
  expect(output([...WAR, "--games", "100", "--without", "place blue"])).toContain("It helps Ruberia");
  const { variants } = json([...WAR, "--games", "20", "--sweep", "limit 1..5/2"]);
  expect(variants.map(({ label, limit }: Record<string, unknown>) => [label, limit])).toEqual([
    ["limit 1", 1],
    ["limit 3", 3],
    ["limit 5", 5],
  ]);
});

test("another program can play, and one that forfeits ends the study", () => {
  const study = ["lab", "border-war", "--seed", "1", "--games", "2", "--with", "limit 1", "--threads", "2"];
  const report = json([...study, "--red", "exec:node examples/bot.mjs"]);
  expect(report.variants[0].games).toBe(2);
  expect(report.warnings[0].text).toContain("another program");
  expect(run([...study, "--blue", "exec:exit 3"])).toMatchObject({ status: 1, stdout: "" });
});

test("--csv has a row a game, in order, that agree with the counts", () => {
  const study = [...WAR, "--games", "300", "--threads", "4"];
  const rows = rowsOf(output([...study, "--csv"]));
  expect(rows.map(({ game }) => Number(game))).toEqual(rows.map((_, i) => i + 1));
  expect(rows.filter(({ result }) => result === "red")).toHaveLength(json(study).red);
  expect(rows).toHaveLength(300);
});

test("a user's text stays text in a spreadsheet and in the page", () => {
  const page = join(scratchFolder(), "study.html");
  const names = ["--with", 'side red =1+1, "x"', "--with", "side blue </script><b>"];
  const csv = output([...WAR, "--games", "30", ...names, "--csv", "-o", page]);
  expect(csv).toContain(`,red,"'=1+1, ""x""",`);
  const embedded = readFileSync(page, "utf8").match(/id="sandtable-data">(.*?)<\/script>/)?.[1] ?? "";
  expect(JSON.parse(embedded).data.report.variants[0].changes).toContain("+ side blue </script><b>");
});

test("Ctrl-C reports the games that are finished", async () => {
  const page = join(scratchFolder(), "study.html");
  const child = spawn(PROGRAM, [...WAR, "--games", "1000000000", "--csv", "-o", page]);
  let csv = "";
  child.stdout.on("data", (chunk) => {
    csv += chunk;
    if (!child.killed && csv.length > 2000) child.kill("SIGINT");
  });
  expect(await once(child, "close")).toEqual([130, null]);
  const { report } = JSON.parse(
    readFileSync(page, "utf8").match(/id="sandtable-data">(.*?)<\/script>/)?.[1] ?? "",
  ).data;
  const rows = rowsOf(csv);
  expect(report).toMatchObject({ stopped: true, games: rows.length });
  expect(report.red).toBe(rows.filter(({ result }) => result === "red").length);
});

test("--balance writes a scenario that differs as it says, and spares a file of that name", () => {
  const cwd = scratchFolder();
  const uneven = `sandtable 1\ngame frontier\nboard 3 3\nlimit 9\nblocked b1:b3 a3 c2
troop post infantry move 0 power 1\ntroop king command move 0 power 1
piece red post a1 north\npiece blue post a2 south\npiece red king c1 north\npiece blue king c3 south
objective c1 2 red\nobjective c3 1 blue\n`;
  writeFileSync(join(cwd, "mine.sand"), uneven);
  writeFileSync(join(cwd, "mine-balanced.sand"), "precious");
  const { balance, ...report } = JSON.parse(
    run(["lab", "mine.sand", ...RECRUITS, "--balance", "--seed", "1", "--games", "600", "--json"], "", {
      cwd,
    }).stdout,
  );
  expect(balance).toMatchObject({ even: true, path: "mine-balanced-2.sand" });
  expect(readdirSync(cwd)).toHaveLength(3);
  const changed = readFileSync(join(cwd, balance.path), "utf8");
  const only = (sign: string, file: string, other: string) =>
    file.split("\n").flatMap((line) => (other.split("\n").includes(line) ? [] : `${sign} ${line}`));
  expect([...balance.changes].sort()).toEqual(
    [...only("+", changed, uneven), ...only("-", uneven, changed)].sort(),
  );
  expect(json(["lab", "-", ...RECRUITS, "--seed", "1", "--games", "600"], changed).score).toEqual(
    report.variants[0].score,
  );
});

describe("shards", () => {
  const study = ["lab", "border-war", "--seed", "5", "--games", "23", "--with", "limit 2"];
  const shard = (part: string, ...more: string[]) => output([...study, "--shard", part, ...more]);
  const refusal = (...shards: string[]) => {
    const done = run(["lab", "merge", "-"], shards.join(""));
    expect(done).toMatchObject({ status: 1, stdout: "" });
    return done.stderr;
  };

  test("run by GNU parallel merge to exactly the single run", () => {
    const env = { ...process.env, PARALLEL_HOME: scratchFolder() };
    const parts = ["4", "2", "1", "3"];
    const spread = spawnSync("parallel", ["--quote", PROGRAM, ...study, "--shard", "{}/4", ":::", ...parts], {
      env,
    });
    expect(spread.status).toBe(0);
    expect(timeless(json(["lab", "merge", "-"], spread.stdout))).toEqual(timeless(json(study)));
  });

  test("that are missing, repeated, foreign or damaged are named", () => {
    const [one, two] = [shard("1/2"), shard("2/2")];
    expect(refusal(shard("2/7"), shard("4/7"))).toContain("shards 1, 3, 5 to 7 of 7 are missing");
    expect(refusal(one, two, two)).toContain("shard 2 of 2 is repeated");
    expect(refusal(one, shard("2/2", "--seed", "6"))).toMatch(/shard 2 is from another study.*its seed/);
    expect(refusal(one, shard("2/2", "--red", "recruit"))).toContain("its players");
    expect(refusal(one, shard("2/2", "--with", "limit 3"))).toContain("its variants");
    expect(refusal(one, two.replace(/"build":"/, "$&0"))).toContain("its build");
    expect(refusal(one, two.replace(/"tally":\[\d+/, '"tally":[99'))).toContain("shard 2 is damaged");
    expect(refusal(one, two.replace(/"tally":\[\d+/, `"tally":[${2n ** 63n - 1n}`))).toContain(
      "no study has such counts",
    );
    expect(refusal(one, two.slice(0, 900))).toContain("cut short");
    expect(refusal(...[one, two].map((part) => part.replace('"games":23', '"games":40')))).toContain(
      "shard 1 was stopped after 12 of its 20 games",
    );
    expect(refusal("{}")).toContain("not what 'sandtable lab --shard' writes");
  });

  test("from elsewhere cannot steer the terminal", () => {
    const forged = shard("1/1")
      .replaceAll("limit 2", "limit 2 # \\u001b[2J\\u009b")
      .replace('"red":"veteran"', '"red":"exec:\\r\\u009b"');
    const summary = output(["lab", "merge", "-"], forged);
    expect(summary).toContain("played by exec:␍\ufffd\n");
    expect(summary).toContain("+ limit 2 # ␛[2J\ufffd\n");
  });

  test("in files are named by their files", () => {
    const folder = scratchFolder();
    const paths = ["a.json", "b.json"].map((name) => join(folder, name));
    for (const path of paths) writeFileSync(path, shard("1/2"));
    expect(run(["lab", "merge", ...paths]).stderr).toBe(
      `${paths[1]}: shard 1 of 2 is repeated: it is also in ${paths[0]}\nsandtable: shard 2 of 2 is missing\n`,
    );
  });
});

test.each([
  [["--games", "0"], 2, "--games must be"],
  [["--until", "nan"], 2, "--until must be"],
  [["--shard", "1/2"], 2, "--shard needs --seed"],
  [["--seed", "1", "--shard", "0/2"], 2, "I from 1 to N"],
  [["--red", "vetran"], 2, "did you mean 'veteran'?"],
  [["--with", "limit", "3"], 2, "put a statement in quotes"],
  [["--sweep", "limit 3"], 2, "nothing in it varies"],
  [["-o", "no/such/folder.html"], 1, "cannot write no/such/folder.html"],
  [["--balance", "--with", "limit 3"], 2, "--balance does not go with"],
  [["--with", "limit 0"], 1, "'limit 0': "],
  [["--without", "objective nowhere"], 1, "no statement 'objective nowhere'"],
])("%j is refused", (options, status, reason) => {
  expect(run(["lab", "border-war", ...options])).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});
