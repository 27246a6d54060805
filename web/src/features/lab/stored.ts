// Keeps the lab's form and its latest result in the browser, so that they outlive a reload.
import { batch, effect } from "@preact/signals";
import { engine } from "../../engine/client";
import type { BySide } from "../../engine/types";
import { decode, encode, isNewer, readText, writeText } from "../../shell/storage";
import * as draft from "./draft";
import { type Counted, currentRun, Run } from "./run";
import { reportOf, versionFiles } from "./study";
import type { Balanced } from "./types";

const KEY = "lab";

interface Stored {
  file: string | null;
  variation: draft.Variation;
  agents: BySide<string>;
  games: string;
  seed: string;
  counted: Counted | null;
  balanced: Balanced | null;
}

function runOf({ counted, balanced }: Stored): Run | null {
  if (!counted && !balanced) return null;
  const report = counted && reportOf(engine, counted.plan, counted.tally, counted.seconds, counted.stopped);
  const run = new Run(report?.games ?? 0);
  run.counted.value = counted;
  run.outcome.value = counted && report && { plan: counted.plan, report };
  run.balanced.value = balanced && { ...balanced, labels: balanced.labels.map(String) };
  return run;
}

/** It throws, and changes nothing, if what was stored is damaged: the engine has to accept all of it. */
function restore(stored: Stored): void {
  const { file, variation, agents, games, seed } = stored;
  versionFiles(engine, draft.planOf(file ?? draft.firstScenario(), variation, "0"));
  const [players, run] = [{ red: String(agents.red), blue: String(agents.blue) }, runOf(stored)];
  batch(() => {
    draft.file.value = file;
    draft.variation.value = variation;
    draft.agents.value = players;
    draft.games.value = String(games);
    draft.seed.value = String(seed);
    currentRun.value = run;
  });
}

function store(): void {
  const run = currentRun.value;
  const text = encode({
    file: draft.file.value,
    variation: draft.variation.value,
    agents: draft.agents.value,
    games: draft.games.value,
    seed: draft.seed.value,
    counted: run?.counted.value ?? null,
    balanced: run?.balanced.value ?? null,
  } satisfies Stored);
  // A study can be played again, so one that storage refuses needs no warning.
  if (!isNewer(readText(KEY) ?? "")) writeText(KEY, text);
}

let following = false;

/** Takes up the stored study, unless the player has come with another, and stores each change from now on. */
export function followStorage(): void {
  if (following) return;
  following = true;
  const stored = decode<Stored>(readText(KEY));
  try {
    if (!currentRun.value && [null, stored.file].includes(draft.file.value)) restore(stored as Stored);
  } catch {
    // The lab starts afresh.
  }
  effect(store);
}
