import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import browsers from "./web/browsers.json";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** `virtual:engine` is the WebAssembly module, gzipped and in base 64: half its plain size. */
function embedEngine(): Plugin {
  const id = "virtual:engine";
  return {
    name: "embed-engine",
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load(source) {
      if (source !== `\0${id}`) return null;
      // libdeflate packs it 5% smaller than zlib does.
      const input = readFileSync(path("build/wasm/sandtable.wasm"));
      const packed = execFileSync("libdeflate-gzip", ["-12"], { input, maxBuffer: input.length });
      return `export default "${packed.toString("base64")}";`;
    },
  };
}

/** Fills in %chrome% and its like in index.html. */
function nameBrowsers(): Plugin {
  return {
    name: "name-browsers",
    transformIndexHtml: (html) =>
      Object.entries(browsers).reduce((text, [name, version]) => text.replace(`%${name}%`, version), html),
  };
}

function namePage(name: string): Plugin {
  return {
    name: "name-page",
    enforce: "post",
    generateBundle(_, bundle) {
      const page = bundle["index.html"];
      if (page) page.fileName = name;
    },
  };
}

/** The page travels alone, so it carries the notices that its packages' licences ask for. */
function addLicences(): Plugin {
  const notice = (folder: string) => {
    const file = readdirSync(folder).findLast((name) => name.startsWith("LICENSE"));
    if (!file) throw new Error(`${folder} has no licence file`);
    return readFileSync(join(folder, file), "utf8").trim();
  };
  return {
    name: "add-licences",
    enforce: "post",
    generateBundle(_, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") return;
      const { packages } = JSON.parse(readFileSync(path("package-lock.json"), "utf8"));
      const notices = Object.keys(packages)
        .filter((folder) => !packages[folder].dev)
        .map(
          (folder) =>
            `${folder.replace("node_modules/", "") || "Sandtable"}\n\n${notice(path(`./${folder}`))}`,
        );
      notices.push(readFileSync(path("packaging/wasi-libc-notice.txt"), "utf8"));
      page.source = `${page.source}<!--\n${notices.join("\n\n====\n\n").replaceAll("--", "- ")}-->\n`;
    },
  };
}

export default defineConfig({
  root: path("web"),
  cacheDir: path("build/vite"),
  plugins: [embedEngine(), nameBrowsers(), viteSingleFile(), addLicences(), namePage("sandtable.html")],
  // Children as arguments are shorter than as properties, by 2% of the page.
  esbuild: {
    jsx: "transform",
    jsxFactory: "_h",
    jsxFragment: "_Fragment",
    jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
  },
  // A page on file:// can start only a classic Worker, from a blob.
  worker: { format: "iife" },
  build: {
    outDir: path("build"),
    emptyOutDir: false,
    target: Object.entries(browsers).map(([name, version]) => name + version),
    modulePreload: false,
    reportCompressedSize: false,
  },
});
