import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** `virtual:engine` is the WebAssembly module, gzipped and in base 64: a third of its plain size. */
function embedEngine(): Plugin {
  const id = "virtual:engine";
  return {
    name: "embed-engine",
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load(source) {
      if (source !== `\0${id}`) return null;
      const packed = gzipSync(readFileSync(path("build/wasm/sandtable.wasm")), { level: 9 });
      return `export default "${packed.toString("base64")}";`;
    },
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

export default defineConfig({
  root: path("web"),
  cacheDir: path("build/vite"),
  plugins: [embedEngine(), viteSingleFile(), namePage("sandtable.html")],
  // A page on file:// can start only a classic Worker, from a blob.
  worker: { format: "iife" },
  build: {
    outDir: path("build"),
    emptyOutDir: false,
    target: "es2022",
    modulePreload: false,
    reportCompressedSize: false,
  },
});
