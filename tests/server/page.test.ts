import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../cli/run";
import { send } from "./client";
import { Host } from "./host";
import { FORD, lastWords, openSocket, serve } from "./support";

it("serves the page on loopback with no data folder, under a policy that allows only its own code", async () => {
  const host = await serve({ data: undefined });
  expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await send(host.url);
  const hashes = [...page.text.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, script]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const policy = page.headers["content-security-policy"];
  expect(hashes).toHaveLength(2);
  expect(policy).toContain(`script-src 'wasm-unsafe-eval' ${hashes.join(" ")};`);
  expect(policy).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/'unsafe-|\*/);

  expect(await send(host.url, "GET", undefined, { "If-None-Match": page.headers.etag ?? "" })).toMatchObject({
    status: 304,
    text: "",
  });
  expect(await send(host.url, "HEAD")).toMatchObject({ status: 200, text: "" });
  expect((await send(`${host.url}games.sqlite`)).status).toBe(404);
  expect(await send(`${host.url}api/games`, "POST", FORD)).toMatchObject({
    status: 503,
    error: expect.stringContaining("--data"),
  });
});

it("lets no other site's page start a game", async () => {
  const { url } = await serve();
  const statusWith = async (headers) => (await send(`${url}api/games`, "POST", FORD, headers)).status;
  expect(await statusWith({ "Sec-Fetch-Site": "cross-site" })).toBe(403);
  // Over plain HTTP a browser gives only the origin.
  expect(await statusWith({ Origin: "http://example.org" })).toBe(403);
  expect(await statusWith({ Origin: "null" })).toBe(403);
  expect(await statusWith({ Origin: new URL(url).origin })).toBe(201);
});

it("takes another port if the usual one is busy, but not if it hosts games or was given one", async () => {
  const first = await serve({ port: null, data: undefined });
  expect((await serve({ port: null, data: undefined })).port).not.toBe(first.port);
  await expect(serve({ port: null })).rejects.toThrow("port 1967: Address already in use");
  await expect(Host.start({ port: first.port })).rejects.toThrow(
    `port ${first.port}: Address already in use`,
  );
  await expect(Host.start({ more: ["--listen", "everywhere"] })).rejects.toThrow("no address to listen on");
});

it("opens a browser only where there is a desktop", async () => {
  const folder = scratchFolder();
  const opened = join(folder, "opened");
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" >> '${opened}'\n`, { mode: 0o755 });
  await send((await serve({ more: ["--open"], env: { PATH: folder } })).url);
  const { url } = await serve({ more: ["--open"], env: { PATH: folder, DISPLAY: ":0" } });
  await expect
    .poll(() => existsSync(opened) && readFileSync(opened, "utf8"), { timeout: 60_000 })
    .toBe(`${url}\n`);
});

it("compresses the page for a client that takes that, and sends all of it to one that has shut its half", async () => {
  const host = await serve({ data: undefined });
  const { text } = await send(host.url, "GET", undefined, { "Accept-Encoding": "br, gzip;q=0" });
  const packed = await fetch(host.url, { headers: { "Accept-Encoding": "deflate, gzip" } });
  expect(Object.fromEntries(packed.headers)).toMatchObject({
    "content-encoding": "gzip",
    vary: "Accept-Encoding",
  });
  expect(Number(packed.headers.get("content-length"))).toBeLessThan(0.6 * text.length);
  expect((await packed.text()) === text).toBe(true);

  const socket = await openSocket(host);
  socket.setEncoding("utf8").end("GET / HTTP/1.1\r\nHost: club\r\n\r\n");
  expect((await lastWords(socket)).endsWith(`\r\n\r\n${text}`)).toBe(true);
});
