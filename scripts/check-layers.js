// Holds every #include to the table of layers in docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";

process.chdir(new URL("..", import.meta.url).pathname);
const section = readFileSync("docs/architecture.md", "utf8").split("## Layers")[1].split("\n## ")[0];
const layers = [...section.matchAll(/^\| `([a-z/]+)` \|/gm)].map((row) => row[1]);
const layerOf = (path) => layers.findIndex((layer) => path.startsWith(`${layer}/`));
const gameOf = (path) => path.match(/^src\/games\/([a-z]+)\//)?.[1];

function fault(path, included) {
  if (layerOf(included) < 0) return null;
  if (layerOf(included) < layerOf(path)) return "points up the layers";
  const [from, to] = [gameOf(path), gameOf(included)];
  return to && from !== to && from !== "campaign" ? "reaches into a game" : null;
}

const sources = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sources(path) : /\.[ch]$/.test(path) ? [path] : [];
  });

const faults = [...sources("src"), ...sources("apps")].flatMap((path) => {
  if (layerOf(path) < 0) return [`${path}: its folder is in no layer`];
  return [...readFileSync(path, "utf8").matchAll(/^#include "(.+)"/gm)].flatMap(([, name]) => {
    const why = fault(path, /^(cli|server|system)\//.test(name) ? `apps/${name}` : `src/${name}`);
    return why ? [`${path}: "${name}" ${why}`] : [];
  });
});
for (const line of faults) console.error(line);
process.exitCode = faults.length ? 1 : 0;
