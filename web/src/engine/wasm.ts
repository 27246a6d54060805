// Calls into the WebAssembly module, in the style that include/sandtable.h sets.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { capital } from "../ui/format";

/** A string is passed as a C string, bytes as a pointer and then a length, and null as NULL. */
export type Argument = number | bigint | string | Uint8Array | null;

/** A refusal by the engine, in a player's words. `line` is that of the file, or 0. */
export class EngineError extends Error {
  constructor(
    message: string,
    readonly line = 0,
  ) {
    super(message);
  }
}

/** What to tell the player about anything that was thrown. */
export function explain(error: unknown): string {
  if (error instanceof EngineError && error.line > 0) return `Line ${error.line}: ${error.message}`;
  return capital(error instanceof Error ? error.message : String(error));
}

/** The same as a sentence, for a player who sees no lines. */
export const reasonOf = (error: unknown) =>
  `${capital(error instanceof Error ? error.message : String(error))}.`;

// The layout of sandtable_error.
const ERROR_SIZE = 408;
const ERROR_LINE_AT = 4;
const ERROR_MESSAGE_AT = 8;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Wasm {
  private readonly memory: WebAssembly.Memory;
  private readonly error: number;

  private constructor(private readonly exports: WebAssembly.Exports) {
    this.memory = exports.memory as WebAssembly.Memory;
    this.error = this.write(new Uint8Array(ERROR_SIZE));
  }

  static async load(bytes: BufferSource): Promise<Wasm> {
    const report = ConsoleStdout.lineBuffered(console.error);
    const wasi = new WASI([], [], [new OpenFile(new File([])), report, report], { debug: false });
    const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: wasi.wasiImport });
    wasi.initialize(instance as Parameters<WASI["initialize"]>[0]);
    return new Wasm(instance.exports);
  }

  /** Calls an export that cannot fail. */
  call(name: string, ...values: Argument[]): number {
    const target = this.exports[name];
    if (typeof target !== "function") throw new Error(`the engine has no function ${name}`);
    const owned: number[] = [];
    try {
      return target(...values.flatMap((value) => this.lower(value, owned)));
    } finally {
      for (const pointer of owned) this.call("sandtable_free", pointer);
    }
  }

  /** Calls an export whose last parameter is a sandtable_error, and throws that on NULL or false. */
  attempt(name: string, ...values: Argument[]): number {
    const result = this.call(name, ...values, this.error);
    if (result) return result >>> 0;
    const line = new DataView(this.memory.buffer).getInt32(this.error + ERROR_LINE_AT, true);
    throw new EngineError(this.read(this.error + ERROR_MESSAGE_AT), line);
  }

  /** As `attempt`, for an export that gives a string to be released. */
  text(name: string, ...values: Argument[]): string {
    const pointer = this.attempt(name, ...values);
    const text = this.read(pointer);
    this.call("sandtable_free", pointer);
    return text;
  }

  json<T>(name: string, ...values: Argument[]): T {
    return JSON.parse(this.text(name, ...values));
  }

  read(pointer: number): string {
    const bytes = new Uint8Array(this.memory.buffer);
    return decoder.decode(bytes.subarray(pointer, bytes.indexOf(0, pointer)));
  }

  private lower(value: Argument, owned: number[]): (number | bigint)[] {
    if (value === null) return [0];
    if (typeof value === "number" || typeof value === "bigint") return [value];
    const pointer = this.write(typeof value === "string" ? encoder.encode(value) : value);
    owned.push(pointer);
    return typeof value === "string" ? [pointer] : [pointer, value.length];
  }

  private write(bytes: Uint8Array): number {
    const pointer = this.call("malloc", bytes.length + 1) >>> 0;
    if (!pointer) throw new EngineError("there is not enough memory");
    const target = new Uint8Array(this.memory.buffer, pointer, bytes.length + 1);
    target.set(bytes);
    target[bytes.length] = 0;
    return pointer;
  }
}
