// The army that a player brings to a seat.
import { expect, it } from "vitest";
import { applyUpdate, fileOf } from "../../web/src/features/remote/protocol";
import { RemoteGame } from "./client";
import { FORD, serve } from "./support";

const HOSTED = FORD.replace("limit 8", "limit 8\ncolours red green\ncolours blue sky\ntray-names both");

it("takes the place of the host's choice, once, and can touch nothing else", async () => {
  const host = await serve();
  const game = await RemoteGame.create(host.url, HOSTED);
  const before = await game.file();
  const stream = await game.watch();
  const seen = applyUpdate([], await stream.next());
  const bring = (...army: unknown[]) => game.post("seat", "blue", { army });

  for (const line of [
    "colours red black",
    "look both infantry tank",
    "limit 1",
    "image red-1 AAAA",
    "play",
    "side blue A\nlimit 1",
    "",
  ])
    expect((await bring("side blue Qasr", line)).status).toBe(403);
  expect((await bring("colours blue mauve")).error).toContain("the army does not fit this game");
  expect((await bring(7)).status).toBe(400);
  expect(await game.file()).toBe(before);
  expect((await game.status()).seats.blue.joined).toBe(false);

  expect((await bring("side blue Qasr", "colours blue buff", "tray-names blue")).status).toBe(200);
  const after = await game.file();
  expect(after).toMatch(/colours red green\n.*colours blue buff\n/s);
  expect(after).not.toContain("sky");
  expect(after.split("\nplay\n")[1]).toBe(before.split("\nplay\n")[1]);
  expect(fileOf(applyUpdate(seen, await stream.next()))).toBe(after);
  expect((await game.status()).seats.blue).toMatchObject({ name: "Qasr", joined: true });

  expect((await bring("side blue Another")).status).toBe(200);
  expect(await game.file()).toBe(after);
  stream.close();
});
