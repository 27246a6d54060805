// The player's preferences. `?pace=none&seed=7` in the address overrides the pace and fixes the dice.
import { signal } from "@preact/signals";
import { readText, writeText } from "./storage";

export interface Setting<Value extends string> {
  value: Value;
  values: readonly Value[];
}

const readers: (() => void)[] = [];

/** Takes up what has been stored since the page opened, as from a backup. */
export function rereadSettings(): void {
  for (const read of readers) read();
}

/** A choice that is remembered if it can be. */
export function setting<Value extends string>(name: string, values: readonly Value[], usual: Value) {
  const current = signal(usual);
  const read = () => {
    const wanted = new URLSearchParams(globalThis.location?.search).get(name) ?? readText(`setting:${name}`);
    current.value = values.find((value) => value === wanted) ?? current.peek();
  };
  read();
  readers.push(read);
  return {
    values,
    get value() {
      return current.value;
    },
    set value(value: Value) {
      current.value = value;
      writeText(`setting:${name}`, value);
    },
  } satisfies Setting<Value>;
}

const PACES = { slow: 1.7, normal: 1, fast: 0.45, none: 0 };

export const pace = setting("pace", ["slow", "normal", "fast", "none"], "normal");
export const theme = setting("theme", ["system", "light", "dark"], "system");

const systemDark = signal(false);

export function followSystemTheme(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  query.onchange = () => {
    systemDark.value = query.matches;
  };
  systemDark.value = query.matches;
}

export function applyTheme(): void {
  const system = systemDark.value ? "dark" : "light";
  document.documentElement.dataset.theme = theme.value === "system" ? system : theme.value;
}

export const paceFactor = () => PACES[pace.value];

/** Gives a new seed at each call. */
export function seedSource(): () => number {
  const fixed = new URLSearchParams(location.search).get("seed") ?? "";
  let count = 0;
  if (/^\d{1,9}$/.test(fixed)) return () => Number(fixed) * 2 ** 20 + count++;
  return () => Number((crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) >> 11n);
}
