// speed.mjs SCENARIO...: random play natively and in WebAssembly, and the veteran's play, in processor time.
// It fails if the two builds play different games.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { WASI } from "@bjorn3/browser_wasi_shim";

const PROGRAM = "build/sandtable";
const RUNS = 3;

/** The JSON that a program prints, with `seconds` set to the processor time of its whole run. */
function timed(...command) {
  const done = spawnSync("sh", ["-c", '"$@" --json && times >&2', "sh", ...command], { encoding: "utf8" });
  if (done.status !== 0) throw new Error(`${command.join(" ")}: ${done.stderr}`);
  const times = [...done.stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const seconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0);
  return { ...JSON.parse(done.stdout), seconds };
}

async function loadWasm() {
  const wasi = new WASI([], [], [], { debug: false });
  const bytes = readFileSync("build/wasm/sandtable.wasm");
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: wasi.wasiImport });
  wasi.initialize(instance);
  return instance.exports;
}

function wasmBench(wasm, file, games) {
  const memory = () => Buffer.from(wasm.memory.buffer);
  const text = readFileSync(file);
  const address = wasm.malloc(text.length);
  text.copy(memory(), address);
  const game = wasm.sandtable_open(address, text.length, 0);
  const before = process.cpuUsage();
  const result = wasm.sandtable_bench(game, games, 1n, 0);
  const { user, system } = process.cpuUsage(before);
  const figures = JSON.parse(memory().toString("utf8", result, memory().indexOf(0, result)));
  return { ...figures, seconds: (user + system) / 1e6 };
}

/** Fixes the number of games of `play` at about a second's worth. */
function forASecond(play) {
  let games = 50;
  let { seconds } = play(games);
  while (seconds < 0.2) {
    games *= 4;
    ({ seconds } = play(games));
  }
  return Math.ceil(games / seconds);
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const actionRate = (run) => run.actions / run.seconds;
const gameRate = (run) => run.games / run.seconds;

function measure(wasm, file, yardstick) {
  const random = (program) => (games) => timed(program, "bench", file, "--games", games);
  const agents = ["--red", "veteran", "--blue", "veteran", "--seed", "1", "--threads", "1", "--skip-still"];
  const veteran = (games) => timed(PROGRAM, "lab", file, ...agents, "--games", games);
  const games = { native: forASecond(random(PROGRAM)), veteran: forASecond(veteran) };
  if (yardstick) games.plain = forASecond(random(yardstick));
  // The runtime optimises a function only once it has been run.
  wasmBench(wasm, file, games.native >> 2);
  return Array.from({ length: RUNS }, () => ({
    native: random(PROGRAM)(games.native),
    wasm: wasmBench(wasm, file, games.native),
    veteran: veteran(games.veteran),
    plain: yardstick && random(yardstick)(games.plain),
  }));
}

function report(file, runs) {
  const line = (label, digits, figure) =>
    console.log(`  ${median(runs.map(figure)).toFixed(digits).padStart(8)}  ${label}`);
  console.log(file);
  line("million random actions a second", 1, (run) => actionRate(run.native) / 1e6);
  line("of that in WebAssembly", 2, (run) => actionRate(run.wasm) / actionRate(run.native));
  line("games a second between veterans", 0, (run) => gameRate(run.veteran));
  if (runs[0].plain) {
    line("times the yardstick's random actions", 1, (run) => actionRate(run.native) / actionRate(run.plain));
    line(
      "veterans' games to each of its random ones",
      3,
      (run) => gameRate(run.veteran) / gameRate(run.plain),
    );
  }
  const { native, wasm } = runs[0];
  console.log(
    `  signature of ${native.games} games: ${native.signature}, and ${wasm.signature} in WebAssembly`,
  );
  if (native.signature !== wasm.signature) process.exitCode = 1;
}

const wasm = await loadWasm();
for (const file of process.argv.slice(2)) report(file, measure(wasm, file, process.env.YARDSTICK));
