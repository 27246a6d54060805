// check-browsers.js [FOLDER]: holds the page's sources to the oldest browsers in web/browsers.json, by MDN's data.
// The build lowers syntax and adds prefixes for them. This finds what it cannot mend: APIs and CSS that they lack.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import postcss from "postcss";
import ts from "typescript";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");
const { chrome, firefox, safari } = require("../web/browsers.json");
const OLDEST = { chrome, firefox, safari, safari_ios: safari };

/** What may be lacking, and why that does no harm. A script may also use any API behind `?.`. */
const HARMLESS = {
  cursor: "a touch screen has no pointer",
  resize: "nor any handle to drag",
  "content-visibility": "it only saves time",
  "contain-intrinsic-height": "it goes with content-visibility",
  "scrollbar-width": "the bar is then the usual one",
  "align-content: safe": "the content is then not centred",
  "break-after: avoid": "a heading may then end a printed page",
  "@page": "the print dialog then sets the paper and its margins",
  zoom: "the preview of a sheet is then full size",
  "print-color-adjust: exact": "the data does not list the values of the prefixed form",
};

const number = (version) => {
  const [major, minor = 0] = String(version).replace("≤", "").split(".");
  return 100 * major + Number(minor);
};

/** The browsers that lack it. In CSS a prefixed form will do, as the build adds that. */
function lacking(feature, prefixed) {
  const support = feature?.__compat?.support;
  const has = (browser) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) =>
          number(added) <= number(OLDEST[browser]) &&
          !(number(removed) <= number(OLDEST[browser])) &&
          !flags &&
          (prefixed || !(prefix || alias)),
      );
  return support ? Object.keys(OLDEST).filter((browser) => !has(browser)) : [];
}

const faults = new Set();

function check(file, line, name, feature, prefixed = false) {
  const browsers = lacking(feature, prefixed).map((browser) => `${browser} ${OLDEST[browser]}`);
  const excused =
    /^:?-\w+-/.test(name) || [name, name.split(": ")[0]].some((key) => Object.hasOwn(HARMLESS, key));
  if (browsers.length > 0 && !excused)
    faults.add(`${relative(".", file)}:${line}: ${name} is not in ${browsers.join(", ")}`);
}

/** Each feature at any depth under `tree`, with its key. */
const descendants = (tree) =>
  Object.entries(tree ?? {})
    .filter(([key]) => key !== "__compat")
    .flatMap(([key, child]) => [[key, child], ...descendants(child)]);

const cssFunctions = new Map(descendants(data.css.types).reverse());

function checkStyles(file) {
  postcss.parse(readFileSync(file, "utf8"), { from: file }).walk((node) => {
    const use = (name, feature) => check(file, node.source.start.line, name, feature, true);
    const words = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word);
    if (node.type === "rule")
      for (const name of words(node.selector, /:([\w-]+)/g)) use(`:${name}`, data.css.selectors[name]);
    if (node.type === "atrule") {
      const rule = data.css["at-rules"][node.name];
      use(`@${node.name}`, rule);
      for (const word of words(node.params, /\(([\w-]+)/g)) use(`@${node.name} ${word}`, rule?.[word]);
    }
    if (node.type === "decl") {
      const property = data.css.properties[node.prop];
      use(node.prop, property);
      for (const word of words(node.value, /([\w-]+)/g)) use(`${node.prop}: ${word}`, property?.[word]);
      for (const name of words(node.value, /([\w-]+)\(/g)) use(`${name}()`, cssFunctions.get(name));
    }
  });
}

const builtins = data.javascript.builtins;
const holders = {
  ...data.api,
  ...builtins.Intl,
  ...builtins,
  ReadonlyArray: builtins.Array,
  ReadonlySet: builtins.Set,
};
const globals = { ...data.api.Window, ...data.api, ...builtins };
const memberOf = (holder, name) => holders[holder]?.[`${name}_static`] ?? holders[holder]?.[name];

// Asking the type checker is slow, so it is asked only about names that something too new has.
const suspects = new Set(
  [globals, ...Object.values(holders)]
    .flatMap((holder) => Object.entries(holder))
    .filter(([, feature]) => lacking(feature).length > 0)
    .map(([name]) => name.replace(/_static$/, "")),
);

/** What a member is reached through: its own type, and the one that declares it. */
function ownersOf(checker, access, declaration) {
  const type = checker.getNonNullableType(checker.getTypeAtLocation(access.expression));
  return [type.symbol?.name, declaration.parent.name?.text, access.expression.text].map((name) =>
    name?.replace(/Constructor$/, ""),
  );
}

function checkScripts(files) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const program = ts.createProgram(files, ts.parseJsonConfigFileContent(config, ts.sys, ".").options);
  const checker = program.getTypeChecker();
  const visit = (node) => {
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node) || !suspects.has(node.text) || ts.isPartOfTypeNode(node)) return;
    const access =
      ts.isPropertyAccessExpression(node.parent) && node.parent.name === node ? node.parent : null;
    const used = access ?? node;
    if (used.parent.questionDotToken && used.parent.expression === used) return;
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    const source = node.getSourceFile();
    const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const owner = access && ownersOf(checker, access, declaration).find((name) => memberOf(name, node.text));
    if (owner) check(source.fileName, line, `${owner}.${node.text}`, memberOf(owner, node.text));
    else if (!access) check(source.fileName, line, node.text, globals[node.text]);
  };
  for (const file of files) visit(program.getSourceFile(file));
}

const folder = process.argv[2] ?? "web/src";
for (const file of ts.sys.readDirectory(folder, [".css"])) checkStyles(file);
checkScripts(ts.sys.readDirectory(folder, [".ts", ".tsx"]));
for (const fault of faults) console.error(fault);
process.exit(faults.size > 0 ? 1 : 0);
