// The page's two ways to the engine: at once for questions of rules, and in Workers for anything that takes time.
import packed from "virtual:engine";
import { Engine } from "./engine";
import type { Opening, Reply, Request, Service } from "./service";
import { EngineError } from "./wasm";
import InlineWorker from "./worker?worker&inline";

/** Ready before anything is drawn, but not while modules are being imported. */
export let engine: Engine;
let bytes: ArrayBuffer;

export async function loadEngine(): Promise<void> {
  const binary = atob(packed);
  // A loop is several times as fast as `Uint8Array.from`, and nothing is drawn until this is done.
  const gzipped = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) gzipped[at] = binary.charCodeAt(at);
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  bytes = await new Response(stream).arrayBuffer();
  engine = await Engine.load(bytes);
}

type Values<Method> = Method extends (...values: infer V) => unknown ? V : never;
type Answer<Method> = Method extends (...values: never[]) => infer A ? Awaited<A> : never;

/** A Worker of its own that runs the service in `features/NAME/worker.ts`. */
export class EngineWorker<S extends Service> {
  private readonly worker = new InlineWorker();
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  private calls = 0;
  private failure: Error | null = null;

  constructor(name: string) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const caller = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if ("error" in data) caller?.reject(new EngineError(data.error, data.line));
      else caller?.resolve(data.value);
    };
    this.worker.onerror = () =>
      this.fail(new Error("the browser would not run the engine in the background"));
    this.worker.postMessage({ service: name, bytes } satisfies Opening);
  }

  call<Name extends keyof ReturnType<S> & string>(
    method: Name,
    ...values: Values<ReturnType<S>[Name]>
  ): Promise<Answer<ReturnType<S>[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const id = ++this.calls;
      this.waiting.set(id, { resolve, reject });
      const ports = (values as unknown[]).filter((value) => value instanceof MessagePort);
      this.worker.postMessage({ id, method, values } satisfies Request, ports);
    });
  }

  /** Stops it at once. Calls that are under way are rejected with an AbortError. */
  close(): void {
    this.worker.terminate();
    this.fail(new DOMException("the work was stopped", "AbortError"));
  }

  private fail(error: Error): void {
    this.failure = error;
    for (const caller of this.waiting.values()) caller.reject(error);
    this.waiting.clear();
  }
}
