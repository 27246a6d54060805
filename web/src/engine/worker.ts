// The Worker: its own copy of the engine behind one service, which the first message names.
import { Engine } from "./engine";
import type { Opening, Reply, Request, Service } from "./service";
import thinker from "./thinker";
import { EngineError } from "./wasm";

type Methods = Record<string, (...values: unknown[]) => unknown>;

const featured = import.meta.glob<Service>("../features/*/worker.ts", { eager: true, import: "default" });

async function open({ service, bytes }: Opening): Promise<Methods> {
  const make = service === "thinker" ? thinker : featured[`../features/${service}/worker.ts`];
  if (!make) throw new Error(`there is no service called ${service}`);
  return make(await Engine.load(bytes)) as Methods;
}

async function answer(opened: Promise<Methods>, { id, method, values }: Request): Promise<Reply> {
  try {
    const methods = await opened;
    if (!methods[method]) throw new Error(`the service has no method ${method}`);
    return { id, value: await methods[method](...values) };
  } catch (error) {
    const line = error instanceof EngineError ? error.line : 0;
    return { id, error: error instanceof Error ? error.message : String(error), line };
  }
}

self.onmessage = (first: MessageEvent<Opening>) => {
  const opened = open(first.data);
  self.onmessage = async ({ data }: MessageEvent<Request>) => self.postMessage(await answer(opened, data));
};
