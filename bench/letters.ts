// How many letters a turn each shipped scenario takes by e-mail. docs/remote.md has the figures.

import { loadEngine } from "../tests/web/engine";
import { playByMail } from "../tests/web/mail-players";
import { ALL_BY_STAFF, type Orders } from "../web/src/features/mail/orders";

const [games = "2", agent = "veteran"] = process.argv.slice(2);
const engine = await loadEngine();

function measure(text: string, orders: Orders, always?: string) {
  const played = Array.from({ length: Number(games) }, (_, seed) =>
    playByMail(engine, text, { agent, seed: seed + 1, orders, always }),
  );
  const letters = played.reduce((sum, game) => sum + game.letters.length, 0);
  const turns = played.reduce((sum, game) => sum + game.turns, 0);
  const worst = Math.max(...played.map((game) => game.letters.length / game.turns));
  return {
    mean: (letters / turns).toFixed(1),
    worst: worst.toFixed(1),
    letters: Math.round(letters / played.length),
  };
}

console.log("| scenario | with no orders | with all | the worst game with all | letters a game with all |");
console.log("| --- | --- | --- | --- | --- |");
for (const { title, game, text } of engine.scenarios())
  for (const always of game === "campaign" ? ["dice", "fight"] : [undefined]) {
    const name = title + (always ? { dice: ", by dice", fight: ", with battles" }[always] : "");
    const [none, all] = [measure(text, {}, always), measure(text, ALL_BY_STAFF, always)];
    console.log(`| ${name} | ${none.mean} | ${all.mean} | ${all.worst} | ${all.letters} |`);
  }
