// Addresses live in the hash, so that they work from file:// and never reach a server.
import { signal } from "@preact/signals";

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

/** Goes to an address from `href`. `data` reaches that screen's props. */
export function navigate(address: string, options: { data?: unknown; replace?: boolean } = {}): void {
  history[options.replace ? "replaceState" : "pushState"](null, "", address);
  route.value = parse(address, options.data);
}

/** A page that was written for one purpose holds {"route", "data"} in a JSON script element. */
function embeddedRoute(): Route | null {
  const text = document.getElementById("sandtable-data")?.textContent;
  if (!text) return null;
  const embedded: { route: string; data: unknown } = JSON.parse(text);
  return parse(embedded.route, embedded.data);
}

export function startRouter(): void {
  const follow = () => {
    route.value = (location.hash === "" && embeddedRoute()) || parse(location.hash);
  };
  addEventListener("hashchange", follow);
  follow();
}
