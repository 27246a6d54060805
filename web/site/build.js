// build.js PAGE FOLDER: writes the page, with what it needs to install and work offline, for any static host.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [page, folder] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node web/site/build.js PAGE FOLDER");
  process.exit(2);
}

const source = (name) => readFileSync(new URL(name, import.meta.url));
const manifest = JSON.parse(source("manifest.json"));
const TITLE = "<title>Sandtable</title>";
const HEAD = `${TITLE}
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <meta name="theme-color" content="${manifest.theme_color}">`;

const html = readFileSync(page, "utf8");
if (!html.includes(TITLE)) {
  console.error(`${page} is not the built page: run make page.`);
  process.exit(1);
}

const files = new Map([["index.html", html.replace(TITLE, HEAD)]]);
for (const name of ["manifest.json", ...manifest.icons.map(({ src }) => src)]) files.set(name, source(name));

// A browser takes up a release when the worker's bytes change, so they depend on every file.
const hash = createHash("sha256");
for (const content of files.values()) hash.update(content);
const worker = String(source("service-worker.js"))
  .replace('RELEASE = ""', `RELEASE = "${hash.digest("hex").slice(0, 16)}"`)
  .replace("FILES = []", `FILES = ${JSON.stringify([...files.keys()])}`);

mkdirSync(folder, { recursive: true });
for (const [name, content] of files.set("service-worker.js", worker))
  writeFileSync(join(folder, name), content);
