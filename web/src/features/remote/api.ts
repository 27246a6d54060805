// Requests to the server that sent this page.
import { EngineError } from "../../engine/wasm";
import type { Made, Status } from "./protocol";

export const NO_TOKEN = 401;
export const NO_GAME = 404;
export const STALE = 409;
const TOO_LARGE = 413;
/** Too many requests, and what the server or its proxy says when it is restarting or busy. */
const PASSING = [429, 502, 503, 504];
const UNREACHED = 0;
const PATIENCE_MS = 20_000;

export class ServerError extends EngineError {
  constructor(
    message: string,
    readonly status: number,
    line = 0,
  ) {
    super(message, line);
  }

  /** The same request may do better later. */
  get passing(): boolean {
    return this.status === UNREACHED || PASSING.includes(this.status);
  }
}

export const failedWith = (error: unknown, status: number) =>
  error instanceof ServerError && error.status === status;

// Relative, so that a proxy may put the server under any path.
export const gamePath = (id: string, route: string) => `api/games/${encodeURIComponent(id)}/${route}`;

function refusalOf(status: number, text: string): ServerError {
  try {
    const { error, line } = JSON.parse(text);
    return new ServerError(String(error), status, line);
  } catch {
    return new ServerError(
      status === TOO_LARGE
        ? "that is more than this server takes"
        : `the server answered with error ${status}`,
      status,
    );
  }
}

async function requestText(path: string, init: RequestInit = {}): Promise<string> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS), ...init });
    text = await response.text();
  } catch {
    throw new ServerError("the server cannot be reached", UNREACHED);
  }
  if (!response.ok) throw refusalOf(response.status, text);
  return text;
}

const request = async <Reply>(path: string, init?: RequestInit): Promise<Reply> =>
  JSON.parse(await requestText(path, init));

/** A large file on a slow line takes as long as it takes. */
export const createGame = (file: string) =>
  request<Made>("api/games", { method: "POST", body: file, signal: null });

export const fetchFile = (id: string) => requestText(`api/games/${encodeURIComponent(id)}`, { signal: null });

export const fetchStatus = (id: string) => request<Status>(gamePath(id, "status"));

export function postAsSeat<Reply>(
  seat: { id: string; token: string },
  route: string,
  body: object = {},
): Promise<Reply> {
  const headers = { Authorization: `Bearer ${seat.token}`, "Content-Type": "application/json" };
  return request(gamePath(seat.id, route), { method: "POST", headers, body: JSON.stringify(body) });
}

/** Whether this page came from a server that hosts games. Undefined until it is known. */
let hosted: boolean | undefined;

export async function askWhetherHosted(): Promise<boolean> {
  if (hosted !== undefined) return hosted;
  try {
    hosted = location.protocol !== "file:" && (await request<{ games: boolean }>("api/server")).games;
  } catch (error) {
    if (error instanceof ServerError && error.passing) throw error;
    hosted = false;
  }
  return hosted;
}

/** The wait before try number `failures` + 1. It is uneven, so that a restarted server is not stormed. */
export function backOff(failures: number): number {
  return Math.min(250 * 2 ** failures, 8000) * (0.75 + Math.random() / 2);
}
