// Loads the engine, finds the games and features, and draws the page.
import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { loadEngine } from "./engine/client";
import { explain } from "./engine/wasm";
import { App } from "./shell/App";
import { type Feature, features } from "./shell/features";
import { type GameModule, games } from "./shell/games";
import { listenForGames } from "./shell/opening";
import { startRouter } from "./shell/router";
import { followSystemTheme } from "./shell/settings";
import { hasUnstored } from "./shell/storage";
import { guardDoublePresses } from "./ui/doublePress";

// Games and features are found here, and nowhere else, so that they may import any part of the shell.
const foundGames = import.meta.glob<GameModule>("./games/*/index.{ts,tsx}", {
  eager: true,
  import: "default",
});
const foundFeatures = import.meta.glob<Feature>(
  ["./rulebook/index.{ts,tsx}", "./games/*/feature.{ts,tsx}", "./features/*/index.{ts,tsx}"],
  {
    eager: true,
    import: "default",
  },
);

for (const [path, module] of Object.entries(foundGames)) games.set(path.split("/")[2] ?? "", module);
features.push(...Object.values(foundFeatures));

async function start(root: HTMLElement): Promise<void> {
  try {
    await loadEngine();
    startRouter();
    followSystemTheme();
    listenForGames();
    guardDoublePresses();
    addEventListener("beforeunload", (event) => hasUnstored() && event.preventDefault());
    for (const feature of features) feature.start?.();
    render(<App />, root);
  } catch (error) {
    root.textContent = `Sandtable could not start. ${explain(error)}`;
  }
}

void start(document.getElementById("app") ?? document.body);
