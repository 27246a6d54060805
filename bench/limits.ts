// The commands at the stated limits, in processor time, under a cap of 512 MiB: see docs/robustness.md.
// npx vite-node bench/limits.ts [PART...], where a part is commands, marshal, loading, full or refusals.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { ENDLESS, FILLINGS, filled, LARGEST, MOST_BYTES, PAST_THE_LIMIT } from "../tests/cli/largest";

const FOLDER = "build/limits";
const [GAME, OUTPUT, USAGE] = ["game.sand", "output", "usage"].map((name) => `${FOLDER}/${name}`);
const PAGE = ["-o", `${FOLDER}/page.html`];
const ONE_GAME = ["--games", "1", "--seed", "1", "--threads", "1", "--skip-still"];

/** Runs a command on a file, `runs` times over. Gives the mean seconds and the peak MiB. */
function measure(file: string, [command, ...options]: string[], { status = 0, runs = 1 } = {}) {
  writeFileSync(GAME, file);
  const script = `ulimit -v 524288; for run in $(seq ${runs}); do "$@" >${OUTPUT} || exit; done`;
  const words = ["sh", "-c", script, "sh", "build/sandtable", command, GAME, ...options];
  const done = spawnSync("/usr/bin/time", ["-qf", "%U %S %M", "-o", USAGE, ...words], { encoding: "utf8" });
  if (done.status !== status)
    throw new Error(`${command} exited ${done.status}: ${done.error ?? done.stderr}`);
  const [user, system, kib] = readFileSync(USAGE, "utf8").split(" ").map(Number);
  return { seconds: (user + system) / runs, mib: kib / 1024 };
}

function report(
  what: string,
  { seconds, mib }: ReturnType<typeof measure>,
  mostSeconds = Infinity,
  mostMib = 512,
) {
  const short = seconds > mostSeconds || mib > mostMib;
  if (short) process.exitCode = 1;
  const figures = `${seconds.toFixed(3).padStart(8)} s ${mib.toFixed(0).padStart(4)} MiB`;
  console.log(`${what.padEnd(48)}${figures}${short ? "  OVER ITS BOUND" : ""}`);
}

const output = () => readFileSync(OUTPUT, "utf8");
const selfplay = (agent: string) => ["selfplay", "--red", agent, "--blue", agent, "--seed", "1"];

function commands() {
  for (const [name, scenario] of Object.entries(LARGEST)) {
    const file = `${scenario}limit 10\n`;
    report(`${name}: veterans play 10 turns`, measure(file, selfplay("veteran")));
    const played = output();
    report(`${name}: check`, measure(played, ["check"]));
    if (name in ENDLESS) report(`${name}: analyse`, measure(played, ["analyse"]));
  }
}

/** The lab gives the marshal the processor's clock, so a busy machine does not flatter it. */
function marshal() {
  const TURNS = 3;
  for (const [name, scenario] of Object.entries(LARGEST).filter(([name]) => !name.includes("campaign"))) {
    const cost = measure(`${scenario}limit ${TURNS}\n`, [
      "lab",
      "--red",
      "marshal",
      "--blue",
      "random",
      ...ONE_GAME,
    ]);
    report(`${name}: a turn of the marshal's`, { ...cost, seconds: cost.seconds / TURNS }, 1.05, 128);
  }
}

function loading() {
  for (const [name, scenario] of Object.entries(ENDLESS)) {
    let played = "";
    for (const turns of [100, 999]) {
      measure(`${scenario}limit ${turns}\n`, selfplay(name === "war" ? "recruit" : "random"));
      played = output();
      report(
        `${name}: check ${turns} turns, ${played.length >> 10} KiB`,
        measure(played, ["check"], { runs: 20 }),
      );
    }
    for (const command of [["replay"], ["analyse"], ["report", ...PAGE]])
      report(`${name}: ${command[0]} 999 turns`, measure(played, command));
  }
}

function full() {
  for (const [name, [start, line]] of Object.entries(FILLINGS)) {
    const file = filled(start, line);
    report(
      `${name}: check 1.6 MiB`,
      measure(filled(start, line, Math.floor(MOST_BYTES / 10)), ["check"], { runs: 3 }),
    );
    for (const command of [["check"], ["replay"], ["print", ...PAGE], ["lab", ...ONE_GAME]])
      report(`${name}: ${command[0]} 16 MiB`, measure(file, command));
  }
}

function refusals() {
  for (const [name, [make]] of Object.entries(PAST_THE_LIMIT))
    report(`refusing ${name}`, measure(make(), ["check"], { status: 1 }), 1);
}

mkdirSync(FOLDER, { recursive: true });
const wanted = process.argv.slice(2);
for (const part of [commands, marshal, loading, full, refusals])
  if (!wanted.length || wanted.includes(part.name)) part();
