import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import type { Side } from "../../web/src/engine/types";
import { applyUpdate, fileOf, type Update } from "../../web/src/features/remote/protocol";
import { output, run, scratchFolder } from "../cli/run";
import { bodyOf, RemoteGame, type Reply } from "./client";
import { Host } from "./host";
import { FORD, seeded, serve } from "./support";

/** Plays an endless game, several lines at a time, and remembers what the server acknowledged. */
class Player {
  private lines: string[] = [];
  private side: Side = "red";
  private actions = 0;
  private turns = 0;
  /** Sent, and not acknowledged. */
  private unsure = "";

  constructor(readonly game: RemoteGame) {}

  static async join(host: Host): Promise<Player> {
    const player = new Player(await RemoteGame.create(host.url, FORD.replace("limit 8", "limit 999")));
    await player.catchUp();
    return player;
  }

  get acknowledged(): string {
    return fileOf(this.lines);
  }

  async turn(): Promise<Reply> {
    const sent = [
      `note ${this.side} turn ${++this.turns} ${"-".repeat(400)}`,
      "end",
      `note ${this.side} over`,
    ];
    this.unsure = fileOf(sent);
    const reply = await this.game.act(this.side, this.actions, ...sent);
    this.unsure = "";
    if (reply.status === 200) this.take(bodyOf(reply));
    return reply;
  }

  /** The server has all that it acknowledged, and then all or none of the last request, with its rolls. */
  async check(host: Host): Promise<void> {
    this.game.server = host.url;
    const file = await this.game.file();
    expect(file.slice(0, this.acknowledged.length)).toBe(this.acknowledged);
    const rest = file.slice(this.acknowledged.length);
    if (rest) expect(rest.replace(/(roll \d \d\n)*$/, "")).toBe(this.unsure || "nothing");
    await this.catchUp();
  }

  private async catchUp(): Promise<void> {
    const stream = await this.game.watch();
    const update = await stream.next();
    stream.close();
    expect(update.status.toAct).toMatch(/red|blue/);
    expect(update.status.actionCount).toBe(update.lines.filter((line) => /^(roll|end)/.test(line)).length);
    this.take(update);
  }

  private take(update: Update): void {
    this.lines = applyUpdate(this.lines, update);
    this.side = update.status.toAct ?? "red";
    this.actions = update.status.actionCount;
  }
}

/** Gives the statuses that it met before the connection broke. */
async function playUntilCutOff(player: Player, answered: () => void): Promise<number[]> {
  const statuses = [];
  for (;;) {
    const reply = await player.turn().catch(() => null);
    if (!reply) return statuses;
    statuses.push(reply.status);
    answered();
  }
}

it("keeps every acknowledged action, and nothing by halves, when it is killed", async () => {
  const data = scratchFolder();
  const random = seeded(1967);
  let host = await serve({ data });
  const players = await Promise.all([1, 2, 3, 4].map(() => Player.join(host)));
  for (let kill = 0; kill < 12; kill++) {
    const victim = host;
    let answers = 1 + random(20);
    const delay = random(3);
    const answered = () => void (--answers === 0 && sleep(delay).then(() => victim.kill()));
    const statuses = await Promise.all(players.map((player) => playUntilCutOff(player, answered)));
    expect(new Set(statuses.flat())).toEqual(new Set([200]));
    await victim.kill();
    host = await serve({ data });
    for (const player of players) await player.check(host);
  }
  for (const { game } of players) {
    await game.play("red", "resign red");
    expect(run(["verify", "-"], await game.file()).status).toBe(0);
  }
});

it("refuses what a full disk cannot hold, still serves, and goes on when there is room", async () => {
  const data = scratchFolder();
  const host = await serve({ data, fileBytes: 64 * 1024 });
  const player = await Player.join(host);
  // The first refusals are the log's; in the end the database itself is full.
  for (let inARow = 0; inARow < 3; ) {
    const reply = await player.turn();
    inARow = reply.status === 200 ? 0 : inARow + 1;
    if (inARow === 0) continue;
    expect(reply).toMatchObject({ status: 507, error: expect.stringContaining("disk is full") });
    expect(await player.game.file()).toBe(player.acknowledged);
  }
  await expect(RemoteGame.create(host.url, FORD)).rejects.toThrow("507");
  await host.kill();

  const again = await serve({ data, fileBytes: 64 * 1024 });
  await player.check(again);
  execFileSync("prlimit", ["--pid", String(again.child.pid), "--fsize=unlimited"]);
  expect((await player.turn()).status).toBe(200);
  await again.kill();
  await player.check(await serve({ data }));
});

it("backs up while it runs, to a folder that a server can use", async () => {
  const data = scratchFolder();
  const copy = join(scratchFolder(), "backups", "monday");
  const player = await Player.join(await serve({ data }));
  for (let turn = 0; turn < 5; turn++) await player.turn();
  expect(output(["backup", "--data", data, copy])).toContain("Copied 1 game");
  expect(run(["backup", "--data", data, copy]).stderr).toContain("already holds games");
  expect(run(["backup", "--data", copy, data]).stderr).toContain("another server is using it");
  expect(run(["backup", "--data", scratchFolder(), copy]).stderr).toContain("cannot read the games");
  expect(readdirSync(copy)).toEqual(["games.sqlite"]);
  await player.check(await serve({ data: copy }));
  expect((await player.turn()).status).toBe(200);
});

it("keeps tokens out of its files and its log, and its files from other users", async () => {
  const data = join(scratchFolder(), "games");
  const host = await serve({ data });
  const game = await RemoteGame.create(host.url, FORD);
  await game.play("red", "end");
  await game.act("blue", 0, "end");
  const files = readdirSync(data).map((name) => join(data, name));
  const everything = Buffer.concat([...files.map((path) => readFileSync(path)), Buffer.from(host.log)]);
  expect(everything.includes(game.made.id)).toBe(true);
  for (const token of [game.made.red, game.made.blue]) {
    expect(everything.includes(token)).toBe(false);
    expect(everything.includes(Buffer.from(token, "hex"))).toBe(false);
  }
  for (const path of [data, ...files]) expect(statSync(path).mode & 0o077).toBe(0);
});

it("leaves alone a folder that is in use, a newer schema, and a file that is not its own", async () => {
  const data = scratchFolder();
  const host = await serve({ data });
  await expect(Host.start({ data })).rejects.toThrow("another server is using it");
  await host.stop();

  const path = join(data, "games.sqlite");
  const database = readFileSync(path);
  const USER_VERSION_AT = 60;
  expect(database.readUInt32BE(USER_VERSION_AT)).toBe(2);
  database.writeUInt32BE(99, USER_VERSION_AT);
  writeFileSync(path, database);
  await expect(Host.start({ data })).rejects.toThrow("version 99 of the schema");
  expect(readFileSync(path).equals(database)).toBe(true);

  writeFileSync(path, "These are my notes on the Zulu War. ".repeat(9));
  await expect(Host.start({ data })).rejects.toThrow("not a database");
});
