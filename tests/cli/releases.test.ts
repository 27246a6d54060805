// The two promises: what each release stored still opens whole, and its JSON keys are still there.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { factsOf, keysOf, keysOfLines } from "../fixtures/shapes";
import { bodyOf, RemoteGame } from "../server/client";
import { serve } from "../server/support";
import { loadEngine } from "../web/engine";
import { json, output, run, scratchFolder } from "./run";

const engine = await loadEngine();
const releases = readdirSync("tests/fixtures").filter((name) => /^\d/.test(name));
const missing = (frozen: string[], now: string[]) => frozen.filter((key) => !now.includes(key));

test("the current release has its fixtures", () => {
  expect(releases).toContain(/\d+\.\d+/.exec(output(["--version"]))?.[0]);
});

describe.each(releases)("release %s", (release) => {
  const folder = join("tests/fixtures", release);
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  const saves = readdirSync(folder).flatMap((name) => /^(.*)\.view\.json$/.exec(name)?.[1] ?? []);

  test.each(saves)("%s.sand stands where it stood, is saved unchanged, and plays on", (name) => {
    const file = read(`${name}.sand`);
    expect(factsOf(json(["show", "-"], file))).toMatchObject(factsOf(JSON.parse(read(`${name}.view.json`))));
    expect(engine.read(file, (game) => game.save())).toBe(file);
    expect(json(["show", "-"], output(["selfplay", "-", "--seed", "1"], file)).toAct).toBe(null);
  });

  test("the server's games are whole, their tokens still play, and their dice are fair", async () => {
    const data = scratchFolder();
    cpSync(join(folder, "server"), data, { recursive: true });
    const { url } = await serve({ data });
    for (const { made, file, status } of JSON.parse(read("server.json"))) {
      const game = new RemoteGame(url, made);
      expect(await game.file()).toBe(file);
      expect(await game.status()).toMatchObject(status);
      if (status.toAct) {
        await game.play(status.toAct, json(["show", "-"], file).actions[0]);
        await game.play("blue", "resign blue");
      } else {
        expect(bodyOf(await game.post("rematch", "blue"))).toEqual({ id: status.rematch });
      }
      expect(json(["verify", "-"], await game.file()).fairness).toBe("fair");
    }
  });

  test.each(JSON.parse(read("commands.json")))("$words keeps its keys", ({ words, keys }) => {
    expect(missing(keys, keysOfLines(run(words, "", { cwd: folder }).stdout))).toEqual([]);
  });

  test.each(JSON.parse(read("library.json")))("the library keeps its keys for $file", ({ file, keys }) => {
    const now = engine.read(read(file), (game) => ({ describe: game.position().scenario, log: game.log() }));
    expect(missing(keys, keysOf(now))).toEqual([]);
  });
});
