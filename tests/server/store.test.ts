// The store's room is shared fairly, and its failures are told truly.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { run, scratchFolder } from "../cli/run";
import { bodyOf, RemoteGame, send } from "./client";
import type { Host } from "./host";
import { FORD, serve } from "./support";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const padded = (kib: number) => FORD + `# ${"x".repeat(1021)}\n`.repeat(kib);
const upload = (host: Host, address: string, file = FORD) =>
  send(`${host.url}api/games`, "POST", file, { "X-Forwarded-For": address });
const more = ["--behind-proxy"];

/** On the database of a server that is stopped. */
function sql(data: string, statements: string) {
  const program = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
  execFileSync("python3", ["-c", program, join(data, "games.sqlite"), statements]);
}

it("gives each address a share that outlasts a restart, and logs once that it is reached", async () => {
  const options = { data: scratchFolder(), limits: { storage: 10 }, more };
  const first = await serve(options);
  const { id, red } = bodyOf<Record<string, string>>(await upload(first, "192.0.2.1", padded(600)), 201);
  await first.stop();

  const host = await serve(options);
  const act = (line: string) =>
    send(`${host.url}api/games/${id}/actions`, "POST", JSON.stringify({ after: 1, actions: [line] }), {
      Authorization: `Bearer ${red}`,
    });
  const full = { status: 507, error: expect.stringContaining("its share") };
  expect(await upload(host, "192.0.2.1")).toMatchObject(full);
  expect(await act("note red More.")).toMatchObject(full);
  expect((await act("end")).status).toBe(200);
  expect((await upload(host, "192.0.2.2")).status).toBe(201);
  await host.stop();
  expect(host.log.match(/refused at the limit .*/g)).toEqual(["refused at the limit address-share=5"]);
  expect(host.log).not.toContain("192.0.2");
});

it("charges the hourly allowance only for games that are made, and says when it has one again", async () => {
  const host = await serve({ limits: { "address-games": 2 }, more });
  for (let i = 0; i < 3; i++) expect((await upload(host, "192.0.2.1", "no game")).status).toBe(422);
  for (let i = 0; i < 2; i++) expect((await upload(host, "192.0.2.1")).status).toBe(201);
  const { status, headers } = await upload(host, "192.0.2.1");
  expect(status).toBe(429);
  expect(Number(headers["retry-after"])).toBeGreaterThan(1500);
  expect(Number(headers["retry-after"])).toBeLessThanOrEqual(1800);
});

it("drops only the games that nobody joined in time, and none that release 0.1 made", async () => {
  const data = scratchFolder();
  cpSync(path("../fixtures/0.1/server"), data, { recursive: true });
  sql(data, "UPDATE seats SET joined = 0");
  const first = await serve({ data });
  const create = () => RemoteGame.create(first.url, FORD);
  const [unjoined, recent, joined] = [await create(), await create(), await create()];
  await joined.play("red", "resign red");
  const rematch = bodyOf<{ id: string }>(await joined.post("rematch", "red")).id;
  await first.stop();
  sql(data, `UPDATE games SET changed = changed - 86400 * iif(id = '${recent.made.id}', 29, 31)`);

  const host = await serve({ data });
  const statusOf = async (id: string) => (await send(`${host.url}api/games/${id}`)).status;
  const older = JSON.parse(readFileSync(path("../fixtures/0.1/server.json"), "utf8"));
  expect(await statusOf(unjoined.made.id)).toBe(404);
  for (const { made } of [recent, joined, { made: { id: rematch } }, ...older])
    expect(await statusOf(made.id)).toBe(200);
  expect(host.log).toContain("dropped 1 game that nobody joined in 30 days");
});

it("after a failed flush, a refused move stays away, or the refusal says that this is unknown", async () => {
  const [data, tools] = [scratchFolder(), scratchFolder()];
  const [library, failures] = [join(tools, "flush.so"), join(tools, "failures")];
  execFileSync("cc", ["-shared", "-fPIC", "-o", library, path("failing-flush.c")]);
  const env = { LD_PRELOAD: library, FAILING_FLUSH: failures, ASAN_OPTIONS: "verify_asan_link_order=0" };
  const host = await serve({ data, env });
  const game = await RemoteGame.create(host.url, FORD);
  const before = await game.file();

  writeFileSync(failures, "x".repeat(99));
  expect(await game.act("red", 1, "end")).toMatchObject({
    status: 503,
    error: expect.stringContaining("unknown"),
  });
  writeFileSync(failures, "x");
  expect(await game.act("red", 1, "end")).toMatchObject({
    status: 507,
    error: expect.stringContaining("not stored"),
  });
  await host.kill();
  game.server = (await serve({ data })).url;
  expect(await game.file()).toBe(before);
});

it("logs what is wrong with a damaged game", async () => {
  const data = scratchFolder();
  const first = await serve({ data });
  const { made } = await RemoteGame.create(first.url, FORD);
  await first.stop();
  const logOfReading = async () => {
    const host = await serve({ data });
    expect((await send(`${host.url}api/games/${made.id}`)).status).toBe(500);
    await host.stop();
    return host.log;
  };
  sql(data, "DELETE FROM seats");
  expect(await logOfReading()).toContain("cannot read a game: the database is damaged");

  const PAGE = 4096;
  const file = join(data, "games.sqlite");
  // The third page is the seats'.
  writeFileSync(file, readFileSync(file).fill(0xff, 2 * PAGE, 3 * PAGE));
  expect(await logOfReading()).toContain("cannot read a game: database disk image is malformed");
});

it("backs up a server with no games, but not a database that is empty", async () => {
  const [data, copies] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(data, "games.sqlite"), "");
  const backUp = () => run(["backup", "--data", data, join(copies, "copy")]);
  expect(backUp()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("is empty") });
  await serve({ data });
  expect(backUp()).toMatchObject({ status: 0, stdout: expect.stringContaining("Copied 0 games") });
});
