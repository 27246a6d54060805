// The other Workers to which the thinker lends parts of the marshal's search.
import type { Agent } from "./engine";
import type { Question } from "./thinker";

export interface Loan {
  question: Question;
  work: string;
}

/** Each says "" once it is ready, and then answers each loan. One that fails is simply not heard from again. */
export class Assistants {
  private count = 0;
  private readonly idle: MessagePort[] = [];
  private readonly results: string[] = [];

  get any(): boolean {
    return this.count > 0;
  }

  add(port: MessagePort): void {
    port.onmessage = ({ data }: MessageEvent<string>) => {
      if (data) this.results.push(data);
      else this.count++;
      this.idle.push(port);
    };
  }

  /** Hands the agent what has come back, and gives the idle ones equal shares of its work. */
  exchange(agent: Agent, question: Question): void {
    for (const results of this.results.splice(0)) agent.collect(results);
    for (let parts = this.count + 1; this.idle.length > 0; parts--) {
      const work = agent.lend(parts);
      if (!work) return;
      this.idle.shift()?.postMessage({ question, work } satisfies Loan);
    }
  }
}
