// The manual is true: its commands run, its example files load, and its links lead somewhere.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { lexer, walkTokens } from "marked";
import { expect, test } from "vitest";
import { RemoteGame } from "../server/client";
import { FORD, serve } from "../server/support";
import { output, PROGRAM, run, scratchFolder } from "./run";

const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const FIXTURES = "tests/fixtures/0.1";

function tokensOf(page: string, type: string) {
  const found = [];
  walkTokens(lexer(readFileSync(page, "utf8")), (token) => void (token.type === type && found.push(token)));
  return found;
}
const blocksOf = (page: string, language: string): string[] =>
  tokensOf(page, "code").flatMap(({ lang, text }) => (lang === language ? text : []));

/** The docs' placeholders, and the paths of a real host. */
const STAND_INS: [RegExp, string][] = [
  [/option NAME VALUE/g, "option battles optional"],
  [/generate GAME/g, "generate marnon"],
  [/\b(NAME|SCENARIO)\b/g, "first-contact"],
  [/\b(N|SEED_IN_ITS_ROW)\b/g, "7"],
  [/\bSIZE\b/g, "small"],
  [/\bKIND\b/g, "raid"],
  [/\bHEX\b/g, /^commitment (\w+)/m.exec(readFileSync(`${FIXTURES}/finished.sand`, "utf8"))?.[1] ?? ""],
  [/sudo |\/var\/(lib|backups)\/sandtable\//g, ""],
  [/^make\b.*$/gm, ""],
  [/\bbuild\/sandtable\b/g, "sandtable"],
];

/** Stands for the program, and passes on every word. It adds what makes a run short, and keeps a server on loopback. */
const BRIEF = `#!/bin/bash
case "$1 $* " in
"lab lab merge "* | *" --replay "*) ;;
"lab "*" --shard "*) set -- "$@" --games 8 --skip-still ;;
"lab "*" --balance "*) set -- "$@" --games 10 --red random --blue random ;;
"lab "*) set -- "$@" --games 2 --skip-still ;;
"match "*) set -- "$@" --games 2 --limit 1 ;;
"train "*" --model "*) set -- "$@" --games 4 ;;
"train "*) set -- "$@" --games 4 --agent recruit ;;
"generate "*" --fair "*) set -- "$@" --games 100 --size small --seed 1 ;;
"analyse "*) set -- "$@" --nodes 2000 ;;
"hint "*) set -- "\${@/time=5/time=0.01}"; [[ $* == *--agent* ]] || set -- "$@" --agent marshal:nodes=100 ;;
"play "*) exec "$PROGRAM" "\${@/marshal/recruit}" </dev/null ;;
"serve "*)
  coproc "$PROGRAM" "$@" --port 0 --listen 127.0.0.1
  server=$COPROC_PID
  read -r address <&"\${COPROC[0]}" && kill $server && wait $server && [[ $address == *http://* ]]
  exit ;;
esac
exec "$PROGRAM" "$@"
`;

const [battleGuide = ""] = blocksOf("docs/scenarios.md", "sand");
const [warExample = ""] = blocksOf("docs/marnon-notation.md", "sand");

function runInWorkshop(script: string, env = {}) {
  const folder = scratchFolder();
  const files = {
    "saved.sand": FORD,
    "mine.sand": battleGuide,
    "ford.sand": battleGuide,
    "battle.sand": env.RED
      ? FORD
      : "sandtable 1\ngame frontier\nboard 6 8\npiece red field-gun c2 north\npiece blue infantry c6 south\n",
    "war.sand": warExample.slice(0, warExample.indexOf("attack ")),
    "campaign.sand": readFileSync(`${FIXTURES}/offer.sand`),
    "finished.sand": readFileSync(`${FIXTURES}/finished.sand`),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  for (const name of ["old", "weights"]) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, "old/sandtable"), BRIEF, { mode: 0o755 });
  for (const name of ["bench", "examples", "weights/start", "weights/frontier-plain.txt"])
    symlinkSync(resolve(name), join(folder, name));
  cpSync(`${FIXTURES}/server`, join(folder, "games"), { recursive: true });
  const ready = STAND_INS.reduce((text, [pattern, word]) => text.replace(pattern, word), script);
  const done = spawnSync("bash", ["--norc", "-e", "-o", "pipefail", "-c", ready], {
    cwd: folder,
    env: { PATH: `${folder}/old:${process.env.PATH}`, HOME: folder, PROGRAM, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  expect(done.status, done.stderr).toBe(0);
  return done.stdout;
}

const scripts = PAGES.flatMap((page) =>
  blocksOf(page, "sh").flatMap((script) => (/(^|[ /])sandtable [a-z]/m.test(script) ? { page, script } : [])),
);
test.each(scripts)("$page: $script", ({ script }) => void runInWorkshop(script));

const COMMANDS = [...output(["--help"]).matchAll(/^ {2}([a-z]+) /gm)].map((match) => match[1]);
test.each(COMMANDS)("the examples in %s --help run", (command) => {
  runInWorkshop(output([command, "--help"]).split("Example:\n")[1]);
});

test("the curl commands make a game and play in it", async () => {
  const { url } = await serve();
  const game = await RemoteGame.create(url, FORD);
  const [script = ""] = blocksOf("docs/http.md", "sh");
  const said = runInWorkshop(script.replaceAll("http://127.0.0.1:1967/", url), {
    ID: game.made.id,
    RED: game.made.red,
  });
  expect(said).toMatch(/^\{"id":/);
  expect(await game.file()).toContain("move c2 c4 north\nend\n");
});

// The rulebooks' diagrams are fragments, which tests/web/rulebook.test.ts draws.
const files = PAGES.flatMap((page) =>
  blocksOf(page, "sand").flatMap((file) => (file.startsWith("sandtable ") ? { page, file } : [])),
);
test.each(files)("the example file in $page loads", ({ file }) => {
  expect(run(["check", "-"], file)).toMatchObject({ status: 0, stderr: "" });
});

test.each(PAGES)("the links of %s lead to files and headings", (page) => {
  const anchorOf = ({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const broken = [...tokensOf(page, "link"), ...tokensOf(page, "image")].filter(({ href }) => {
    if (href.startsWith("http")) return false;
    const [path, anchor] = href.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !tokensOf(target, "heading").map(anchorOf).includes(anchor));
  });
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test("the README leads to the index, and the index to every page", () => {
  const linksOf = (page: string) => tokensOf(page, "link").map(({ href }) => join(dirname(page), href));
  const index = "docs/README.md";
  expect(linksOf("README.md")).toContain(index);
  expect(["README.md", index, ...linksOf(index)]).toEqual(expect.arrayContaining(PAGES));
});
