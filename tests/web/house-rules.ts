// A small battle in which every house rule comes into play.
import type { Engine } from "../../web/src/engine/engine";

export const HOUSE_BATTLE = `sandtable 1
game frontier
title Every house rule
board 7 7
limit 8
terrain bog b4 c4
terrain-look bog marsh
terrain scrub f4 f3
hides scrub
going any bog 2
strength any 3
strength any-artillery 2
table volley 1-2 miss 3 pin 4 retreat 5-6 hit
table nerve 1 miss 2-4 hit 5-6 retreat
shoot any-infantry range 3 dice 2 on volley
fight any-infantry dice strength on volley
hit any-cavalry/any-artillery on nerve
modify shoot die -1 if enemy in scrub
modify fight hits double if enemy flanked
activations any d3+1
exhaust any 50%
option retreats chosen
objective d4 2
piece red infantry c2 north
piece red infantry d2 north
piece red infantry e2 north
piece red cavalry g2 north
piece red field-gun d1 north
piece blue infantry c6 south
piece blue infantry d5 south
piece blue infantry e5 south
piece blue cavalry a6 south
piece blue field-gun d7 south
`;

/** A whole game, as a file. The random player tries every kind of order. */
export function playAtRandom(engine: Engine, header: string, seed: number): string {
  const agent = engine.agent("random", seed);
  const file = engine.read(header, (game) => {
    for (let view = game.view(); view.toAct; view = game.view()) {
      if (view.toAct === "dice") game.roll(1000 * seed + view.step);
      else {
        agent.begin(game);
        while (!agent.think(1));
        game.play(agent.choice().action);
      }
    }
    return game.save();
  });
  agent.close();
  return file;
}
