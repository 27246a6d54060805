// A side's name may be plural, so no verb in the engine's prose may have to agree with it.
import { expect, test } from "vitest";
import type { Game } from "../../web/src/engine/engine";
import { explain } from "../../web/src/engine/wasm";
import { loadEngine } from "./engine";

const engine = await loadEngine();

const SINGULAR = /Tribes(?: \(\w+\))? (?:is|has|was|does|[a-z]+[^s\W]s)\b.{0,30}/g;
const STEPS = 250;

/** What is said when an earlier action is tried again now. */
function refusal(game: Game, action: string): string {
  try {
    return game.check(action).order;
  } catch (error) {
    return explain(error);
  }
}

test.each(["first-contact", "storming-of-kharsk", "line-of-the-sarn", "douane-affair"])("%s", (name) => {
  const { text } = engine.scenarios().find((each) => each.name === name);
  const said: string[] = [];
  engine.read(`${text}side red The Hill Tribes\nside blue The River Tribes\nlimit 3\n`, (game) => {
    said.push(game.describe().outright);
    const tried = ["end"];
    for (let step = 1; step < STEPS && !game.view().result; step++) {
      const { prompt, toAct, actions } = game.view();
      const attacks = actions.filter((action) => action.startsWith("attack"));
      const choice = attacks.length > 0 ? attacks : actions;
      said.push(prompt, refusal(game, tried[(step * 13) % tried.length]));
      if (toAct === "dice") game.roll(step);
      else tried.push(game.play(choice[(step * 7919) % choice.length]).line);
    }
    if (!game.view().result) for (const line of ["note red Enough.", "resign red"]) game.play(line);
    said.push(
      game.view().prompt,
      game.save(),
      ...game.log().flatMap(({ events }) => events.map((event) => event.text)),
    );
  });
  const prose = said.join("\n").replace(/^(battle )?side .*$/gm, "");
  expect(prose.match(/Tribes/g).length).toBeGreaterThan(20);
  expect(prose.match(SINGULAR)).toBeNull();
});
