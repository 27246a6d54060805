// The study that the player is setting up. It outlives the screen.
import { batch, signal } from "@preact/signals";
import { engine } from "../../engine/client";
import type { GameFile } from "../../engine/engine";
import type { BySide } from "../../engine/types";
import type { Rules } from "../rulesets/RulesSelect";
import { clearRun } from "./run";
import { sweepVariants, versionFiles } from "./study";
import type { Plan } from "./types";

export interface Change {
  label: string;
  /** A line each: "+STATEMENT" or "-STATEMENT". */
  changes: string;
}

export interface Variation {
  /** In order, as each may build on those before it. */
  changes: Change[];
  /** Rule options that differ from the scenario's. */
  options: Record<string, string>;
  /** A statement with a part that varies, or "option NAME". */
  sweep: string | null;
  /** The sweep in a player's words, if it has any. */
  sweepLabel?: string | null;
  /** The rules of the original, in place of the scenario's own, and those of the variant. */
  under?: Rules | null;
  against?: Rules | null;
}

export const UNCHANGED: Variation = { changes: [], options: {}, sweep: null };

/** Canonical, or null before one is chosen. */
export const file = signal<string | null>(null);
export const variation = signal(UNCHANGED);
export const agents = signal<BySide<string>>({ red: "veteran", blue: "veteran" });
export const games = signal("1000");
/** Empty for a new one each time. */
export const seed = signal("");

export const firstScenario = () => engine.read(engine.scenarios()[0]?.text ?? "", (game) => game.save());

/** It throws, and changes nothing, if the file is refused. */
export function chooseScenario(chosen: GameFile): void {
  const canonical = engine.read(chosen, (game) => game.save());
  if (canonical === file.value) return;
  batch(() => {
    file.value = canonical;
    variation.value = UNCHANGED;
    clearRun();
  });
}

const rulesChange = ({ title, text }: Rules): Change => ({
  label: title,
  changes: text
    .split(/\r\n|[\r\n]/)
    .map((line) => `*${line}\n`)
    .join(""),
});

/** The scenario that the variants are compared with. */
export const originalOf = (scenario: string, { under }: Variation) =>
  under ? engine.withRules(scenario, under.text) : scenario;

export function allChanges({ changes, options, against }: Variation): Change[] {
  const statements = Object.entries(options).map(([name, value]) => `option ${name} ${value}`);
  return [
    ...(against ? [rulesChange(against)] : []),
    ...changes,
    ...statements.map((label) => ({ label, changes: `+${label}\n` })),
  ];
}

export const scriptOf = (changes: Change[]) => changes.map((change) => change.changes).join("");

function variantsOf(scenario: string, varied: Variation): string {
  const changes = allChanges(varied);
  if (varied.sweep) return sweepVariants(engine, scenario, varied.sweep, scriptOf(changes));
  return changes.length ? `=${changes.map(({ label }) => label).join("; ")}\n${scriptOf(changes)}` : "";
}

export function planOf(scenario: string, varied: Variation, studySeed: string): Plan {
  const original = originalOf(scenario, varied);
  return {
    file: original,
    agents: agents.value,
    seed: studySeed,
    variants: variantsOf(original, varied),
    tryStill: true,
  };
}

/** It throws, and changes nothing, if the engine refuses the variant. */
export function vary(scenario: string, more: Partial<Variation>): void {
  const varied = { ...variation.value, ...("sweep" in more && { sweepLabel: null }), ...more };
  versionFiles(engine, planOf(scenario, varied, "0"));
  variation.value = varied;
}

/** The scenario with every change made but the sweep's. */
export function changedFile(scenario: string, varied: Variation): string {
  return versionFiles(engine, planOf(scenario, { ...varied, sweep: null }, "0")).at(-1) ?? scenario;
}

/** The seed that was typed, or a new one that is short enough to note down. */
export function takeSeed(): string {
  const typed = seed.value.trim();
  if (!typed) return String((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 1e9);
  if (!/^\d+$/.test(typed) || BigInt(typed) >= 2n ** 64n)
    throw new Error("a seed is a whole number, such as 1869, or is left empty");
  return typed;
}
