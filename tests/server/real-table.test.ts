// A real table's result in a game by link: one seat proposes it, and only the other can confirm it.
import { expect, test } from "vitest";
import { json, scratchFolder } from "../cli/run";
import { RemoteGame } from "./client";
import { serve } from "./support";

const OFFER = `sandtable 1
game campaign
area camp town red
area mill open
area city town blue
link mill camp city
place red camp I 4inf
place blue mill 3inf
play
roll 6 1
first
roll 3
attack camp mill I 4inf
`;
const RESULT = "red 3inf blue 2inf held blue";

test("a result counts once both seats have given it, and the dice are still found fair", async () => {
  const data = scratchFolder();
  const game = await RemoteGame.create((await serve({ data })).url, OFFER);
  const { actionCount } = await game.status();
  const refusal = async (side: "red" | "blue", line: string) =>
    (await game.act(side, actionCount, line)).error;

  expect(await refusal("red", `survivors ${RESULT}`)).toContain("until the other has sent them");
  expect(await refusal("red", `propose blue ${RESULT}`)).toContain("cannot speak for Blue");
  expect(await refusal("blue", "propose blue red 5inf blue 2inf held blue")).toContain("4 went in");
  expect((await game.play("blue", "propose blue red none blue 3inf held blue")).status.toConfirm).toBe("red");
  expect((await game.play("red", "decline red")).status.toConfirm).toBe(null);
  expect(await refusal("red", "survivors red none blue 3inf held blue")).toContain("until the other");

  await game.play("red", "pick red inf2", "pick blue inf1", `Propose  red ${RESULT.toUpperCase()}`);
  await game.play("blue", "note blue Let me count", "rename blue inf2 The Millers");
  expect(await refusal("red", `survivors ${RESULT}`)).toContain("until the other");
  expect(await refusal("blue", "survivors red 1inf blue 2inf held blue")).toContain(
    "not the result that Red",
  );
  expect((await game.play("blue", `survivors ${RESULT}`)).status).toMatchObject({
    toAct: "red",
    toConfirm: null,
  });

  expect(await refusal("red", "pick blue inf2")).toContain("cannot speak for Blue");
  expect(await refusal("red", "rename blue inf2 Fools")).toContain("cannot speak for Blue");
  await game.play("blue", "resign blue");
  const file = await game.file();
  const { divisions } = json(["honours", "-"], file);
  expect(divisions.flatMap(({ side, id, lost }) => (lost ? `${side} ${id}` : []))).toEqual([
    "red inf2",
    "blue inf1",
  ]);
  expect(json(["verify", "-"], file).fairness).toBe("fair");
});
