// One engine: a seed gives the same game in the native program and in WebAssembly.
import { expect, test } from "vitest";
import { json, output } from "../cli/run";
import { loadEngine } from "./engine";

const engine = await loadEngine();

test.each(engine.scenarios())("$name: random games have the same signature", ({ name, text }) => {
  const native = json(["bench", name, "--games", "20", "--seed", "9"]);
  const wasm = engine.read(text, (game) => engine.wasm.json("sandtable_bench", game.handle, 20, 9n));
  expect(wasm).toEqual({ games: 20, actions: native.actions, signature: native.signature });
});

test.each(["first-contact", "border-war", "douane-affair"])(
  "%s: a seeded game has the same views",
  (name) => {
    const file = output(["selfplay", name, "--red", "veteran", "--blue", "recruit", "--seed", "4"]);
    const views = output(["replay", "-", "--json"], file).trim().split("\n");
    engine.read(file, (game) => {
      expect(game.save()).toBe(file);
      expect(game.view().steps).toBe(views.length - 1);
      views.forEach((view, step) => {
        game.seek(step);
        expect(JSON.stringify(game.view())).toBe(JSON.stringify(JSON.parse(view)));
      });
    });
  },
);
