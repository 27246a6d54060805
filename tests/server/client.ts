// The server's routes, as a script would use them.
import { Agent, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import type { Side } from "../../web/src/engine/types";
import type { Made, Status, Update } from "../../web/src/features/remote/protocol";

type Headers = Record<string, string>;

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
  /** The reason for a refusal. */
  error?: string;
}

const agent = new Agent({ keepAlive: true });

function begin(
  url: string,
  method: string,
  headers: Headers,
  body?: string | Buffer,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) =>
    request(url, { method, headers, agent }, resolve).on("error", reject).end(body),
  );
}

async function finish(response: IncomingMessage): Promise<Reply> {
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) text += chunk;
  const error = text.startsWith('{"error"') ? JSON.parse(text).error : undefined;
  return { status: response.statusCode ?? 0, headers: response.headers, text, error };
}

export async function send(
  url: string,
  method = "GET",
  body?: string | Buffer,
  headers: Headers = {},
): Promise<Reply> {
  return finish(await begin(url, method, headers, body));
}

export function bodyOf<Body>(reply: Reply, status = 200): Body {
  if (reply.status !== status) throw new Error(`${reply.status} instead of ${status}: ${reply.text}`);
  return JSON.parse(reply.text);
}

export interface StreamEvent extends Update {
  id: string;
}

export class Stream {
  onEvent?: (event: StreamEvent) => void;
  private readonly events: StreamEvent[] = [];
  private wake = () => {};

  constructor(private readonly response: IncomingMessage) {
    let rest = "";
    // A server that is killed cuts its streams short.
    response.on("error", () => {});
    response.setEncoding("utf8").on("data", (chunk) => {
      const blocks = (rest + chunk).split("\n\n");
      rest = blocks.pop() ?? "";
      for (const block of blocks) this.take(block);
    });
  }

  private take(block: string): void {
    const [, id, data] = /^id: (\d+)\ndata: ([^\n]*)$/.exec(block) ?? [];
    if (!id || !data) return;
    const event = { id, ...JSON.parse(data) };
    if (this.onEvent) this.onEvent(event);
    else this.events.push(event);
    this.wake();
  }

  async next(): Promise<StreamEvent> {
    for (;;) {
      const event = this.events.shift();
      if (event) return event;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  close(): void {
    this.response.destroy();
  }
}

export class RemoteGame {
  constructor(
    public server: string,
    readonly made: Made,
  ) {}

  static async create(server: string, file: string): Promise<RemoteGame> {
    return new RemoteGame(server, bodyOf(await send(`${server}api/games`, "POST", file), 201));
  }

  get url(): string {
    return `${this.server}api/games/${this.made.id}`;
  }

  async file(): Promise<string> {
    const reply = await send(this.url);
    if (reply.status !== 200) throw new Error(`${reply.status}: ${reply.text}`);
    return reply.text;
  }

  async status(): Promise<Status> {
    return bodyOf(await send(`${this.url}/status`));
  }

  post(route: string, side: Side, body: object = {}): Promise<Reply> {
    return send(`${this.url}/${route}`, "POST", JSON.stringify(body), {
      Authorization: `Bearer ${this.made[side]}`,
    });
  }

  act(side: Side, after: number, ...actions: string[]): Promise<Reply> {
    return this.post("actions", side, { after, actions });
  }

  /** Acts on the game as it stands. */
  async play(side: Side, ...actions: string[]): Promise<Update> {
    return bodyOf(await this.act(side, (await this.status()).actionCount, ...actions));
  }

  async undo(side: Side): Promise<Reply> {
    const { actionCount, revision } = await this.status();
    return this.post("undo", side, { after: actionCount, revision });
  }

  async watch(lastEvent?: string): Promise<Stream> {
    const response = await begin(
      `${this.url}/events`,
      "GET",
      lastEvent ? { "Last-Event-ID": lastEvent } : {},
    );
    if (response.statusCode === 200) return new Stream(response);
    throw new Error(`${response.statusCode}: ${(await finish(response)).error}`);
  }
}
