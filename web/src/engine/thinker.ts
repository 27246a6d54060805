// The service in which computer players think. It follows a copy of the game, and never sees the dice.
import { Assistants, type Loan } from "./assistants";
import type { Agent, Engine, Game } from "./engine";
import { yieldToMessages } from "./service";
import type { Choice } from "./types";

export interface Question {
  /** The game file, which ends at the decision. */
  file: string;
  agent: string;
  seed: number;
}

/** How often it listens: for being hurried, or else for its assistants too. */
const YIELD_MS = 20;
const ASSISTED_YIELD_MS = 1;

export default function thinker(engine: Engine) {
  // An agent is kept from one decision to the next, as it may have planned its whole turn.
  const agents = new Map<string, Agent>();
  const assistants = new Assistants();
  let copy: { file: string; game: Game } | null = null;
  let queue: Promise<unknown> = Promise.resolve();
  let asked = 0;
  let hurried = 0;

  function extend(file: string): Game | null {
    if (!copy || !file.startsWith(copy.file)) return null;
    const added = file.slice(copy.file.length);
    // To play its first step would lay the battle out all over again.
    if (added.includes("\nbattle ")) return null;
    try {
      for (const line of added.split("\n")) if (line) copy.game.play(line);
      return copy.game;
    } catch {
      // What was added is more than steps, such as the word `play`.
      return null;
    }
  }

  function reopen(file: string): Game {
    for (const agent of agents.values()) agent.close();
    agents.clear();
    copy?.game.close();
    copy = null;
    return engine.open(file);
  }

  function begin({ file, agent: spec, seed }: Question): Agent {
    const game = extend(file) ?? reopen(file);
    copy = { file, game };
    const key = `${game.view().toAct} ${spec}`;
    const agent = agents.get(key) ?? engine.agent(spec, seed);
    agents.set(key, agent);
    agent.begin(game);
    return agent;
  }

  async function think(question: Question, number: number): Promise<Choice> {
    const agent = begin(question);
    const began = performance.now();
    let yielded = began;
    while (!agent.think((performance.now() - began) / 1000) && hurried < number) {
      assistants.exchange(agent, question);
      if (performance.now() - yielded < (assistants.any ? ASSISTED_YIELD_MS : YIELD_MS)) continue;
      await yieldToMessages();
      yielded = performance.now();
    }
    return agent.choice();
  }

  return {
    decide(question: Question): Promise<Choice> {
      const number = ++asked;
      const choice = queue.then(() => think(question, number));
      queue = choice.catch(() => {});
      return choice;
    },
    /** The file with one more step. This and `ask` are for work that would hold up the page. */
    async play(file: string, line: string): Promise<string> {
      return engine.read(file, (game) => {
        game.play(line);
        return game.save();
      });
    },
    async ask(file: string, question: string): Promise<unknown> {
      return engine.read(file, (game) => game.ask(question));
    },
    /** Every decision asked for so far is to be answered at once. */
    hurry(): void {
      hurried = asked;
    },
    /** Shares its searches with the thinker that assists at the other end. */
    enlist(port: MessagePort): void {
      assistants.add(port);
    },
    /** From now on it decides nothing itself. */
    assist(port: MessagePort): void {
      let begun: { question: Question; agent: Agent } | null = null;
      port.onmessage = ({ data: { question, work } }: MessageEvent<Loan>) => {
        if (begun?.question.file !== question.file || begun.question.agent !== question.agent)
          begun = { question, agent: begin(question) };
        port.postMessage(begun.agent.assist(work));
      };
      port.postMessage("");
    },
  };
}
