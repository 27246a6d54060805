// The server under load, on loopback: npx vite-node bench/load/load.ts [--games N] [--rate N] [--seconds N] [--huge]
// Each game has two streams. An action is timed from when it is sent until the other player's stream has it.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { bodyOf, RemoteGame, send } from "../../tests/server/client";
import { Host } from "../../tests/server/host";
import { Engine, type Game } from "../../web/src/engine/engine";
import type { Side } from "../../web/src/engine/types";
import type { Update } from "../../web/src/features/remote/protocol";

const MOST_OPENING_STEPS = 100;
const TARGET_MS = 50;
const TICKS_A_SECOND = 100;

const { values } = parseArgs({
  options: {
    games: { type: "string" },
    rate: { type: "string" },
    seconds: { type: "string" },
    huge: { type: "boolean" },
  },
});

function setting(name: "games" | "rate" | "seconds", usual: number, most: number): number {
  const value = Number(values[name] ?? usual);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Error(`--${name} must be from 1 to ${most}`);
}

const games = setting("games", 1000, 2400);
const rate = setting("rate", 200, 1500);
const seconds = setting("seconds", 30, 300);

const engine = await Engine.load(readFileSync("build/wasm/sandtable.wasm"));
let draws = 0;
const draw = (below: number) => (Math.imul(++draws, 0x9e3779b1) >>> 8) % below;

/** Two players, who choose at random among the legal actions. */
class Pair {
  private next?: { side: Side; after: number; action: string };
  private arrived: Record<Side, () => void> = { red() {}, blue() {} };

  private constructor(
    private readonly remote: RemoteGame,
    private local: Game,
  ) {
    this.choose();
  }

  /** The game is already some way in, as most games on a server are. */
  static async seat(host: Host, scenario: string): Promise<Pair> {
    const remote = await RemoteGame.create(host.url, engine.read(scenario, openingOf));
    const pair = new Pair(remote, engine.open(await remote.file()));
    for (const side of ["red", "blue"] as const) {
      const stream = await remote.watch();
      await stream.next();
      stream.onEvent = () => pair.arrived[side]();
    }
    return pair;
  }

  get ready(): boolean {
    return this.next !== undefined;
  }

  /** Gives the milliseconds that the action took to reach the other player. */
  async act(): Promise<number> {
    if (!this.next) throw new Error("this pair has nothing to play");
    const { side, after, action } = this.next;
    this.next = undefined;
    const arrival = new Promise<number>((resolve) => {
      this.arrived[side === "red" ? "blue" : "red"] = () => resolve(performance.now());
    });
    const sent = performance.now();
    const { lines } = bodyOf<Update>(await this.remote.act(side, after, action));
    const taken = (await arrival) - sent;
    for (const line of lines) if (!line.startsWith("battle ")) this.local.play(line);
    this.choose();
    return taken;
  }

  private choose(): void {
    const { toAct, actions, actionCount } = this.local.view();
    if (toAct === "red" || toAct === "blue")
      this.next = { side: toAct, after: actionCount, action: actions[draw(actions.length)] ?? "" };
  }
}

function openingOf(game: Game): string {
  for (let steps = draw(MOST_OPENING_STEPS); steps > 0; steps--) {
    const { toAct, actions } = game.view();
    if (toAct === null) break;
    if (toAct === "dice") game.roll(draw(1 << 24));
    else game.play(actions[draw(actions.length)] ?? "");
  }
  return game.save();
}

/** Actions go out on the clock, whether or not earlier ones have been answered. */
async function play(pairs: Pair[]): Promise<number[]> {
  const timings: Promise<number>[] = [];
  const start = performance.now();
  for (let turn = 0, passed = 0; timings.length < rate * seconds; turn++) {
    const pair = pairs[turn % pairs.length];
    const wait = start + (timings.length * 1000) / rate - performance.now();
    if (wait > 0) await sleep(wait);
    passed = pair?.ready ? 0 : passed + 1;
    if (pair?.ready) timings.push(pair.act());
    else if (passed > pairs.length)
      throw new Error("every game is busy or over: use more games, or a lower rate");
  }
  const taken = await Promise.all(timings);
  console.log(`${taken.length} actions in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  return taken.sort((a, b) => a - b);
}

/** One file of nearly the largest size each second. */
async function uploadHugeFiles(host: Host): Promise<void> {
  const huge = Buffer.from(`${engine.scenarios()[0]?.text}\nplay\n${"note red x\n".repeat(370_000)}`);
  for (let second = 0; second < seconds; second++) {
    const [reply] = await Promise.all([send(`${host.url}api/games`, "POST", huge), sleep(1000)]);
    bodyOf(reply, 201);
  }
}

function processorSeconds(host: Host): number {
  const [user, system] = readFileSync(`/proc/${host.child.pid}/stat`, "utf8").split(" ").slice(13, 15);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}

async function measure(host: Host): Promise<void> {
  const scenarios = engine.scenarios();
  const pairs = [];
  for (let i = 0; i < games; i++)
    pairs.push(await Pair.seat(host, scenarios[i % scenarios.length]?.text ?? ""));
  console.log(
    `${games} games of ${scenarios.length} scenarios, ${2 * games} streams; ${cpus().length} x ${cpus()[0]?.model}`,
  );
  const before = processorSeconds(host);
  const [taken] = await Promise.all([play(pairs), values.huge && uploadHugeFiles(host)]);
  const at = (share: number) => `${taken[Math.ceil(share * taken.length) - 1]?.toFixed(1)} ms`;
  const inTime = taken.filter((ms) => ms <= TARGET_MS).length / taken.length;
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${host.child.pid}/status`, "utf8"))?.[1]);
  console.log(`to the other player: median ${at(0.5)}, 99% ${at(0.99)}, longest ${at(1)}`);
  console.log(`within ${TARGET_MS} ms: ${(100 * inTime).toFixed(2)}%`);
  console.log(
    `the server: ${(peak / 1024).toFixed(0)} MiB at most, ${(processorSeconds(host) - before).toFixed(1)} s of processor time`,
  );
}

// Not in /tmp, which may be memory, where waiting for the disk costs nothing.
const data = mkdtempSync("build/load-");
const host = await Host.start({ data });
try {
  await measure(host);
} finally {
  await host.stop();
  rmSync(data, { recursive: true });
}
