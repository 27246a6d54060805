// Games entering the page: chosen, dropped or pasted.
import { engine } from "../engine/client";
import type { GameFile } from "../engine/engine";
import type { Problem } from "../engine/types";
import { explain } from "../engine/wasm";
import { setUpGame, watchGame } from "../table/local";
import { count } from "../ui/format";
import { isTyping } from "../ui/keys";
import { account, isBackup, restore } from "./backup";
import { features } from "./features";
import { notify } from "./notices";
import { href, navigate, route } from "./router";
import { rereadSettings } from "./settings";

// Far above the engine's own limit: it only keeps a dropped film out of memory.
const MAX_READ = 64 * 2 ** 20;

const MOST_WARNINGS_SHOWN = 3;

/** They stay until they are dismissed. */
function showWarnings(warnings: Problem[]): void {
  for (const { line, message } of warnings.slice(0, MOST_WARNINGS_SHOWN))
    notify(`The file is open, but check ${line ? `line ${line}` : "it"}: ${message}.`, "problem");
  const more = warnings.length - MOST_WARNINGS_SHOWN;
  if (more > 0) notify(`The file has ${count(more, "more warning")}.`, "problem");
}

/** Goes to the start screen, which lists what came back. Throws if the file is refused. */
export function openBackup(text: string): void {
  const fates = restore(text);
  const wanting = Object.values(fates).some((fate) => fate === "refused" || fate === "differs");
  rereadSettings();
  // A tab is told only of what other tabs store.
  dispatchEvent(new StorageEvent("storage"));
  navigate(href(), { replace: route.value.name === "" });
  notify(account(fates), wanting ? "problem" : "news");
}

/** Throws if the file is refused, and then nothing has changed. */
export function openGame(bytes: GameFile): void {
  const claimed = (text: string) => features.some((feature) => feature.claim?.(text));
  const text = typeof bytes === "string" ? bytes : decode(bytes);
  if (isBackup(text)) {
    openBackup(text);
    return;
  }
  if (claimed(text)) return;
  const { file, view, warnings } = engine.read(bytes, (game) => ({
    file: game.save(),
    view: game.view(),
    warnings: game.warnings(),
  }));
  if (claimed(file)) return;
  showWarnings(warnings);
  if (view.result) watchGame(file, view.steps);
  else setUpGame(file);
}

export async function readFile(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_READ).arrayBuffer());
}

/** In the encodings that the notation allows. */
export function decode(bytes: Uint8Array): string {
  const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

async function openOrTell(source: File | string): Promise<void> {
  try {
    openGame(typeof source === "string" ? source : await readFile(source));
  } catch (error) {
    const name = typeof source === "string" ? "That text" : source.name;
    notify(`${name} could not be opened. ${explain(error)}`, "problem");
  }
}

function take(event: Event, transfer: DataTransfer | null): void {
  const file = transfer?.files[0];
  // A link that is dragged about the page is no game.
  const text =
    isTyping(event) || transfer?.types.includes("text/uri-list") ? "" : transfer?.getData("text/plain");
  const source = file ?? text;
  if (!source || event.defaultPrevented) return;
  event.preventDefault();
  void openOrTell(source);
}

export function listenForGames(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
