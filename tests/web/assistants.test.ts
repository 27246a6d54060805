// A search that is shared among copies of the engine chooses as it would alone.
import { expect, test } from "vitest";
import type { Agent } from "../../web/src/engine/engine";
import thinker from "../../web/src/engine/thinker";
import { loadEngine } from "./engine";

const [engine, other] = await Promise.all([loadEngine(), loadEngine()]);

const FILE = `sandtable 1
game frontier
board 7 8
limit 8
objective d4 3
piece red infantry b2 north
piece red cavalry d2 north
piece red infantry f2 north
piece blue infantry c6 south
piece blue cavalry d7 south
piece blue infantry e6 south
play
roll 6 1
`;
const SPEC = "marshal:nodes=12000";

/** Red's choices as far as the first roll, with `between` called between slices. */
function turn(between: (agent: Agent, assistant: Agent) => void) {
  const [game, copy] = [engine.open(FILE), other.open(FILE)];
  const [agent, assistant] = [engine.agent(SPEC, 5), other.agent("marshal", 0)];
  const choices = [];
  while (game.view().toAct === "red") {
    agent.begin(game);
    assistant.begin(copy);
    while (!agent.think(0)) between(agent, assistant);
    const choice = agent.choice();
    for (const each of [game, copy]) each.play(choice.action);
    choices.push(choice);
  }
  for (const each of [game, copy, agent, assistant]) each.close();
  return choices;
}

const alone = turn(() => {});

test.each([
  ["at once", 0],
  ["late", 30],
  ["never", Number.POSITIVE_INFINITY],
])("work that comes back %s changes no choice and no figure", (_, delay) => {
  const coming = new Map<number, string>();
  let slice = 0;
  let loans = 0;
  const shared = turn((agent, assistant) => {
    const work = ++slice % 7 ? "" : agent.lend(3);
    if (work) coming.set(slice + delay, assistant.assist(work));
    if (work) loans++;
    const results = coming.get(slice);
    if (results) agent.collect(results);
  });
  expect(loans).toBeGreaterThan(5);
  expect(shared).toEqual(alone);
});

test("work that is garbled, or for another position, is refused", () => {
  const [game, later] = [engine.open(FILE), engine.open(`${FILE}move b2 b3 north\n`)];
  const [agent, assistant] = [engine.agent(SPEC, 5), engine.agent("marshal", 0)];
  agent.begin(game);
  let work = "";
  while (!work && !agent.think(0)) work = agent.lend(2);
  expect(() => assistant.assist(work)).toThrow("has not begun");
  assistant.begin(later);
  expect(() => assistant.assist(work)).toThrow("another position");
  assistant.begin(game);
  expect(() => assistant.assist(`${work}0 2 ffffffffffff 1 `)).toThrow("not what an agent wrote");
  expect(() => agent.collect(assistant.assist(work).slice(0, -9))).toThrow("not what an agent wrote");
  for (const each of [game, later, agent, assistant]) each.close();
});

test("a thinker with assistants answers as it would alone", async () => {
  const chief = thinker(engine);
  const channels = [new MessageChannel(), new MessageChannel()];
  let loans = 0;
  for (const { port1, port2 } of channels) {
    chief.enlist(port1);
    thinker(other).assist(port2);
    port2.addEventListener("message", () => loans++);
    await new Promise((ready) => port1.addEventListener("message", ready, { once: true }));
  }
  let file = FILE;
  for (const expected of alone) {
    expect(await chief.decide({ file, agent: SPEC, seed: 5 })).toEqual(expected);
    file += `${expected.action}\n`;
  }
  await expect.poll(() => loans).toBeGreaterThan(0);
  for (const { port1 } of channels) port1.close();
});
