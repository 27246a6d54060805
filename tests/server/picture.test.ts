import { expect, it } from "vitest";
import { RemoteGame } from "./client";
import { serve } from "./support";

it("takes a war with a traced picture, and gives it back whole", async () => {
  const picture = `picture 800 600\n${`picture-data /9j/${"Ab+/".repeat(1000)}\n`.repeat(30)}`;
  const war = `sandtable 1\ngame marnon\narea a town red\narea b town blue\nlink a b\n${picture}`;
  const game = await RemoteGame.create((await serve()).url, war);
  expect(await game.file()).toContain(picture);
});
