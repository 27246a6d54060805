// Holds the C sources to docs/architecture.md: the order of the layers and of a game's folders, no cycles,
// one meaning for each type's name, and rule files that name real sections of their rulebook.
import { readdirSync, readFileSync } from "node:fs";

process.chdir(new URL("..", import.meta.url).pathname);
const read = (path) => readFileSync(path, "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const sectionOf = (heading) => read("docs/architecture.md").split(`\n## ${heading}\n`)[1].split("\n## ")[0];
const firstColumn = (heading) => matches(sectionOf(heading), /^\| `([\w/]+)[^`]*` \|/gm);
const layers = firstColumn("Layers");
const gameFolders = firstColumn("A game's folders").map((name) => name.replace("/", ""));
const sharedTypes = new Set(firstColumn("Names"));

const sourcesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourcesIn(path) : /\.[ch]$/.test(path) ? [path] : [];
  });
const sources = new Map(["src", "apps"].flatMap(sourcesIn).map((path) => [path, read(path)]));
const includesOf = (path) =>
  matches(sources.get(path), /^#include "(.+)"/gm).flatMap((name) =>
    [`src/${name}`, `apps/${name}`].filter((included) => sources.has(included)),
  );

const layerOf = (path) => layers.findIndex((layer) => path.startsWith(`${layer}/`));
const gameOf = (path) => path.match(/^src\/games\/(\w+)\//)?.[1];
const folderOf = (path) => gameFolders.indexOf(path.match(/^src\/games\/\w+\/(\w+)/)?.[1]);

function includeFault(path, included) {
  if (layerOf(included) < layerOf(path)) return "points up the layers";
  const [from, to] = [gameOf(path), gameOf(included)];
  if (!to) return null;
  if (from !== to && from !== "campaign") return "reaches into a game";
  return folderOf(included) < folderOf(path) ? "points up a game's folders" : null;
}

function orderFaults(path) {
  if (layerOf(path) < 0) return [`${path}: its folder is in no layer`];
  if (gameOf(path) && folderOf(path) < 0) return [`${path}: it is in none of a game's folders`];
  return includesOf(path).flatMap((included) => {
    const why = includeFault(path, included);
    return why ? [`${path}: ${included} ${why}`] : [];
  });
}

/** NAME.c and NAME.h count as one module. A depth-first search meets each cycle as an edge back into its path. */
function cycleFaults() {
  const moduleOf = (path) => path.slice(0, -2);
  const uses = (module) =>
    new Set(
      [`${module}.h`, `${module}.c`]
        .filter((path) => sources.has(path))
        .flatMap(includesOf)
        .map(moduleOf),
    );
  const done = new Set();
  function visit(module, path) {
    if (path.includes(module))
      return [`a cycle: ${[...path.slice(path.indexOf(module)), module].join(" > ")}`];
    if (done.has(module)) return [];
    done.add(module);
    return [...uses(module)]
      .filter((used) => used !== module)
      .flatMap((used) => visit(used, [...path, module]));
  }
  return [...sources.keys()].flatMap((path) => visit(moduleOf(path), []));
}

/** `typedef struct Name Name;` only declares a name, and does not count. */
const typesIn = (text) => [
  ...matches(text, /^(?:typedef )?(?:struct|union|enum) (\w+) \{/gm),
  ...matches(text, /^typedef (?!(?:struct|union|enum) )[^;(]*?(\w+)[;([]/gm),
];

function typeFaults() {
  const homes = new Map();
  for (const [path, text] of sources)
    for (const name of typesIn(text)) {
      const key = sharedTypes.has(name) && gameOf(path) ? `${name} of ${gameOf(path)}` : name;
      homes.set(key, [...(homes.get(key) ?? []), path]);
    }
  return [...homes].flatMap(([name, paths]) =>
    paths.length > 1 ? [`${name} is defined in ${paths.join(" and ")}`] : [],
  );
}

function rulebookFaults(path) {
  const cited = sources.get(path).match(/Rulebook:([^*]*?")\./)?.[1];
  if (!cited || !gameOf(path)) return [];
  const rulebook = `docs/rules-${gameOf(path)}.md`;
  const headings = matches(read(rulebook), /^##+ (.+)/gm);
  return matches(cited.replace(/\s+/g, " "), /"([^"]+)"/g)
    .filter((section) => !headings.includes(section))
    .map((section) => `${path}: ${rulebook} has no section "${section}"`);
}

const paths = [...sources.keys()];
const faults = [
  ...paths.flatMap(orderFaults),
  ...cycleFaults(),
  ...typeFaults(),
  ...paths.flatMap(rulebookFaults),
];
for (const line of faults) console.error(line);
process.exitCode = faults.length ? 1 : 0;
