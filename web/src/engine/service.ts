// What passes between the page and a Worker.
import type { Engine } from "./engine";

/** Methods that run in a Worker. A feature's `worker.ts` exports one as its default. */
export type Service = (engine: Engine) => object;

export interface Opening {
  service: string;
  bytes: ArrayBuffer;
}

export interface Request {
  id: number;
  method: string;
  values: unknown[];
}

export type Reply = { id: number; value: unknown } | { id: number; error: string; line: number };

/** Lets a long method hear the calls that have come in. A timer would be slowed in a hidden tab. */
export function yieldToMessages(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
