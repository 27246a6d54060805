// Addresses live in the hash, so that they work from file:// and never reach a server.

import { signal } from "@preact/signals";
import { keepForTab, readForTab } from "./storage";

export interface Route {
  name: string;
  path: string[];
  data?: unknown;
  /** Differs at each change of address, so that each visit starts its screen afresh. */
  visit: number;
}

let visits = 0;

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function parse(address: string, data?: unknown): Route {
  const [name = "", ...path] = address
    .replace(/^#?\/?/, "")
    .split("/")
    .map(decode);
  return { name, path, data, visit: visits++ };
}

export const route = signal<Route>(parse(""));

export function href(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

type TableKind = "game" | "lesson" | "replay";

/** The table that was left for the rules, a review or the like, until the start screen is reached. */
export const gameLeft = signal<{ kind: TableKind; address: string; data: unknown } | null>(null);

function leave(table: typeof gameLeft.value): void {
  gameLeft.value = table;
  keepForTab("left", table ? JSON.stringify(table) : "");
}

function recallGameLeft(): typeof gameLeft.value {
  try {
    return JSON.parse(readForTab("left"));
  } catch {
    return null;
  }
}

let atTable: TableKind | null = null;
/** What the history's entry holds for this screen. */
let keptData: unknown;

/** Marks the screen as a table to come back to, until the function that it gives is called. */
export function sitAtTable(kind: TableKind): () => void {
  atTable = kind;
  return () => {
    atTable = null;
  };
}

function arrive(next: Route, from: string): void {
  // A replay that was opened from a game's review does not take that game's place.
  const aside = atTable === "replay" && gameLeft.value?.kind === "game";
  if (next.name === "") leave(null);
  else if (atTable && !aside) leave({ kind: atTable, address: from, data: keptData });
  keptData = next.data;
  route.value = next;
}

function record(address: string, data: unknown, replace?: boolean): void {
  const write = (state: unknown) => history[replace ? "replaceState" : "pushState"](state, "", address);
  try {
    write(data);
  } catch {
    // Browsers limit the size of an entry.
    write(null);
  }
}

/** Sets the data that this screen is given after a reload, or on coming back to it. */
export function keepInHistory(data: unknown): void {
  keptData = data;
  record(location.hash, data, true);
}

/** Goes to an address from `href`. `data` reaches that screen's props. */
export function navigate(address: string, options: { data?: unknown; replace?: boolean } = {}): void {
  const [from, next] = [location.hash, parse(address, options.data)];
  record(address, options.data, options.replace);
  arrive(next, from);
}

/** A page that was written for one purpose holds {"route", "data"} in a JSON script element. */
function embeddedRoute(): Route | null {
  const text = document.getElementById("sandtable-data")?.textContent;
  if (!text) return null;
  const embedded: { route: string; data: unknown } = JSON.parse(text);
  return parse(embedded.route, embedded.data);
}

export function startRouter(): void {
  const here = () =>
    (location.hash === "" && embeddedRoute()) || parse(location.hash, history.state ?? undefined);
  addEventListener("hashchange", (event) => arrive(here(), new URL(event.oldURL).hash));
  gameLeft.value = recallGameLeft();
  arrive(here(), "");
}
