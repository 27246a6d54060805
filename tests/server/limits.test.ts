import { once } from "node:events";
import { expect, it } from "vitest";
import { run } from "../cli/run";
import { RemoteGame, send } from "./client";
import { FORD, lastWords, openSocket, serve } from "./support";

const KIB = 1024;
const upload = (length: number) =>
  `POST /api/games HTTP/1.1\r\nHost: club\r\nContent-Length: ${length}\r\n\r\n`;
const padded = (kib: number) => FORD + `# ${"x".repeat(KIB - 3)}\n`.repeat(kib);
const refusal = (status: number, reason: string) => ({ status, error: expect.stringContaining(reason) });
const eventually = { timeout: 60_000, interval: 10 };

it("refuses a body that is too large without waiting for it, and the sender hears so", async () => {
  const host = await serve();
  const socket = await openSocket(host);
  socket.write(upload(4096 * KIB + 1));
  expect(await lastWords(socket)).toMatch(/^HTTP\/1.1 413.*4096 KiB at most"}$/s);
  expect((await send(`${host.url}api/games`, "POST", padded(5000))).status).toBe(413);

  const game = await RemoteGame.create(host.url, FORD);
  expect(await game.act("red", 1, "x".repeat(64 * KIB))).toMatchObject(refusal(413, "64 KiB"));
  expect(await game.act("red", 1, ...Array(501).fill("end"))).toMatchObject(refusal(413, "500 lines"));
  expect(
    (await send(game.url, "GET", undefined, { Cookie: "x".repeat(17 * KIB) })).status,
  ).toBeGreaterThanOrEqual(400);
});

it("refuses a chunk whose length never ends", async () => {
  const socket = await openSocket(await serve({ limits: { file: 1 } }));
  socket.write(`POST /api/games HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n${"0".repeat(80 * KIB)}`);
  expect(await lastWords(socket)).toMatch(/^HTTP\/1.1 413.*1 KiB at most/s);
});

it.each([
  [{ games: 1 }, "limit of 1 games"],
  [{ storage: 1 }, "limit of 1 MiB"],
])("at the limit %o takes no new game, and lets the old ones go on", async (limits, reason) => {
  const host = await serve({ limits });
  const game = await RemoteGame.create(host.url, padded(1100));
  expect(await send(`${host.url}api/games`, "POST", FORD)).toMatchObject(refusal(507, reason));
  expect((await game.act("red", 1, "end")).status).toBe(200);
});

it("limits each side's notes", async () => {
  const game = await RemoteGame.create((await serve()).url, FORD + "note red Again.\n".repeat(1000));
  expect(await game.act("red", 1, "note red More.")).toMatchObject(refusal(422, "1000 notes"));
  expect((await game.act("blue", 1, "note blue Enough.")).status).toBe(200);
});

it("limits streams, and frees the place of one that closes", async () => {
  const game = await RemoteGame.create((await serve({ limits: { streams: 2 } })).url, FORD);
  const first = await game.watch();
  await game.watch();
  await expect(game.watch()).rejects.toThrow("503: the server has its 2 streams");
  expect((await game.act("red", 1, "end")).status).toBe(200);
  first.close();
  await expect.poll(() => game.watch().then(() => "open", String), eventually).toBe("open");
});

it("limits connections", async () => {
  const host = await serve({ limits: { connections: 2, patience: 600 } });
  const first = await openSocket(host);
  await openSocket(host);
  expect(await lastWords(await openSocket(host))).toMatch(/^HTTP\/1.1 503.*its 2 connections/s);
  first.destroy();
  await expect.poll(async () => (await send(`${host.url}api/server`)).status, eventually).toBe(200);
});

it("limits the memory that uploads take between them, and still serves moves", async () => {
  const host = await serve({ limits: { buffers: 1, patience: 600 } });
  const game = await RemoteGame.create(host.url, FORD);
  const sockets = [await openSocket(host), await openSocket(host)];
  for (const socket of sockets) socket.write(upload(1000 * KIB) + "x".repeat(700 * KIB));
  const [refused] = await Promise.race(sockets.map((socket) => once(socket, "data")));
  expect(String(refused)).toMatch(/^HTTP\/1.1 503.*other large files/s);
  expect((await game.act("red", 1, "end")).status).toBe(200);
});

it("turns away a client that is silent or drips its request, but keeps a quiet stream", async () => {
  const host = await serve({ limits: { patience: 1 } });
  const game = await RemoteGame.create(host.url, FORD);
  const stream = await game.watch("1");
  const [silent, header, body] = [await openSocket(host), await openSocket(host), await openSocket(host)];
  header.write("GET / HTTP/1.1\r\nX-Slow: ");
  body.write(upload(100_000));
  const drip = setInterval(() => [header, body].map((socket) => socket.writable && socket.write("x")), 100);
  const replies = await Promise.all([silent, header, body].map(lastWords)).finally(() => clearInterval(drip));
  for (const reply of replies) expect(reply).toMatch(/^HTTP\/1.1 408.*within 1 seconds/s);
  await game.play("red", "end");
  expect((await stream.next()).lines).toEqual(["end"]);
});

it("limits each address by itself, and believes only what its proxy adds", async () => {
  const host = await serve({ limits: { rate: 1, "address-games": 1 }, more: ["--behind-proxy"] });
  const from = (address: string, path = "api/server", body?: string) =>
    send(host.url + path, body ? "POST" : "GET", body, { "X-Forwarded-For": address });
  expect((await from("2001:db8::1", "api/games", FORD)).status).toBe(201);
  expect(await from("2001:db8::2", "api/games", FORD)).toMatchObject(refusal(429, "1 games an hour"));

  let reply = await from("192.0.2.1");
  for (let claim = 0; reply.status === 200 && claim < 250; claim++)
    reply = await from(`198.51.100.${claim}, 192.0.2.1`);
  expect(reply).toMatchObject({ ...refusal(429, "1 requests a second"), headers: { "retry-after": "1" } });
  expect((await from("127.0.0.1")).status).toBe(200);
});

it("limits the connections of one address", async () => {
  const host = await serve({ limits: { "address-connections": 1 }, more: ["--behind-proxy"] });
  const request = "GET /api/server HTTP/1.1\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n";
  const [first, second] = [await openSocket(host), await openSocket(host)];
  first.write(request);
  expect(String(await once(first, "data"))).toMatch(/^HTTP\/1.1 200/);
  second.write(request);
  expect(await lastWords(second)).toMatch(/^HTTP\/1.1 429.*1 connections/s);
});

it("says which limits there are", () => {
  expect(run(["serve", "--limit", "gmaes=3"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("games, storage"),
  });
  expect(run(["serve", "--limit", "games=0"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("from 1 to"),
  });
});

it("counts a large reply as held while its client does not read, and then drops that client", async () => {
  const host = await serve({ limits: { buffers: 4, patience: 1 } });
  const game = await RemoteGame.create(host.url, padded(3000));
  const download = async () => (await send(game.url)).status;
  const clog = async () => {
    const socket = await openSocket(host);
    // More than the system's own buffers can take in. The server ends it with a reset.
    socket.on("error", () => {}).write(`GET /api/games/${game.made.id} HTTP/1.1\r\n\r\n`.repeat(20));
    return download();
  };
  await expect.poll(clog, { ...eventually, interval: 100 }).toBe(503);
  expect((await game.act("red", 1, "end")).status).toBe(200);
  await expect.poll(download, { ...eventually, interval: 200 }).toBe(200);
});
