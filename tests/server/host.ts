// Runs the server as a host would. Playwright and the load benchmark use this too.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { PROGRAM } from "../cli/program";

export interface HostOptions {
  data?: string;
  /** Default: any free one. Null leaves the choice to the server. */
  port?: number | null;
  limits?: Record<string, number>;
  more?: string[];
  program?: string;
  /** No file may grow past this, which is as near as any user can come to filling a disk. */
  fileBytes?: number;
  env?: NodeJS.ProcessEnv;
}

function commandOf(options: HostOptions): string[] {
  return [
    ...(options.fileBytes ? ["prlimit", `--fsize=${options.fileBytes}:unlimited`] : []),
    options.program ?? PROGRAM,
    "serve",
    ...(options.port === null ? [] : ["--port", String(options.port ?? 0)]),
    ...(options.data ? ["--data", options.data] : []),
    ...Object.entries(options.limits ?? {}).flatMap(([name, value]) => ["--limit", `${name}=${value}`]),
    ...(options.more ?? []),
  ];
}

export class Host {
  url = "";
  /** All that it has printed. */
  log = "";
  private readonly ended: Promise<unknown[]>;

  private constructor(readonly child: ChildProcess) {
    this.ended = once(child, "close");
    for (const output of [child.stdout, child.stderr])
      output?.on("data", (text) => {
        this.log += text;
      });
  }

  /** Rejects, with what it printed, if the server does not start. */
  static async start(options: HostOptions = {}): Promise<Host> {
    const [program = "", ...words] = commandOf(options);
    const host = new Host(spawn(program, words, { stdio: ["ignore", "pipe", "pipe"], env: options.env }));
    host.url = await new Promise((resolve, reject) => {
      host.child.stdout?.once("data", (text) => resolve(/http\S+/.exec(String(text))?.[0] ?? ""));
      host.ended.then(() => reject(new Error(host.log)), reject);
    });
    return host;
  }

  get port(): number {
    return Number(new URL(this.url).port);
  }

  async kill(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.ended;
  }

  /** Rejects unless it ends well, which under the sanitisers means with no leak. */
  async stop(): Promise<void> {
    this.child.kill("SIGTERM");
    const [status] = await this.ended;
    if (status !== 0 && this.child.signalCode !== "SIGKILL")
      throw new Error(`the server ended badly:\n${this.log}`);
  }
}
