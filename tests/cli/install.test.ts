// `make install`, and the examples against what it installs.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { json, output, scratchFolder } from "./run";

const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const prefix = join(folder, "my games");
const env = {
  PATH: `${prefix}/bin:${process.env.PATH}`,
  PKG_CONFIG_PATH: `${prefix}/lib/pkgconfig`,
  PREFIX: prefix,
  SCRATCH: folder,
};
const shell = (script: string) =>
  execFileSync("bash", ["--norc", "-euo", "pipefail", "-c", script], { env, encoding: "utf8" }).trim();

beforeAll(() => void shell("make install-built"));
afterAll(() => rmSync(folder, { recursive: true }));

test("DESTDIR stages the same files, which name the prefix alone, and uninstall removes them", () => {
  const stage = scratchFolder();
  shell(`make install-built DESTDIR=${stage} PREFIX=/opt/sand`);
  const list = (place: string) => shell(`cd "${place}"; find . ! -type d | sort`);
  expect(list(`${stage}/opt/sand`)).toBe(list(prefix));
  expect(readFileSync(`${stage}/opt/sand/lib/pkgconfig/sandtable.pc`, "utf8")).toMatch(
    /^prefix=\/opt\/sand$/m,
  );
  shell(`make uninstall DESTDIR=${stage} PREFIX=/opt/sand`);
  expect(list(stage)).toBe("");
});

test("the program needs no checkout, and holds the installed page", () => {
  const page = readFileSync(`${prefix}/share/sandtable/sandtable.html`, "utf8");
  shell('cd "$SCRATCH"; sandtable selfplay border-war --seed 1 | sandtable report - -o report.html');
  expect(readFileSync(`${folder}/report.html`, "utf8").startsWith(page.slice(0, 500_000))).toBe(true);
  expect(shell("sandtable --version")).toBe(`sandtable ${shell("pkg-config --modversion sandtable")}`);
});

test.each(["-D libsandtable.so", "-g libsandtable.a"])(
  "nm %s shows the header's names and no other",
  (words) => {
    const header = readFileSync(`${prefix}/include/sandtable.h`, "utf8");
    const declared = [...header.matchAll(/^SANDTABLE_API [^(]*?(\w+)\(/gm)].map(([, name]) => name);
    const shown = shell(`cd "$PREFIX/lib"; nm --defined-only --format=just-symbols ${words}`).split("\n");
    expect(declared).toContain("sandtable_version");
    expect(shown.sort()).toEqual(declared.sort());
  },
);

test.each([
  ["shared", "$(pkg-config --cflags --libs sandtable)", 'LD_LIBRARY_PATH="$PREFIX/lib"'],
  ["static", "-static $(pkg-config --static --cflags --libs sandtable)", ""],
])("the C example finds a legal move through the %s library", (name, flags, loader) => {
  shell(`eval cc -std=c17 -Wall -Werror examples/first_move.c -o "$SCRATCH/${name}" "${flags}"`);
  const scenario = output(["scenarios", "first-contact"]);
  const { action, reason } = JSON.parse(shell(`${loader} "$SCRATCH/${name}" <<'END'\n${scenario}END`));
  expect(json(["show", "-"], scenario).actions).toContain(action);
  expect(reason).not.toBe("");
});

test("the Python example plays a game to its end", () => {
  const file = shell('LD_LIBRARY_PATH="$PREFIX/lib" python3 examples/random_game.py first-contact 3');
  expect(json(["show", "-"], file)).toMatchObject({ toAct: null, result: expect.any(String) });
});

test("the manual page is clean, and has every command and option", () => {
  const page = '"$PREFIX/share/man/man1/sandtable.1"';
  expect(shell(`groff -man -ww -z ${page} 2>&1`)).toBe("");
  const text = shell(`groff -man -Tascii -P-cbou -rLL=300n ${page}`);
  for (const [, command = ""] of output(["--help"]).matchAll(/^ {2}([a-z]+) /gm)) {
    const section = text.split(/^ {3}(?=\S)/m).find((part) => part.startsWith(`sandtable ${command} `));
    expect(section).toBeDefined();
    for (const [option] of output([command, "--help"]).matchAll(/--(?!help)[a-z-]+/g))
      expect(section).toContain(option);
  }
});

test.each([
  ["sel", ["selfplay"]],
  ["lab mine.sand --wi", ["--with", "--without"]],
  ["play first-c", ["first-contact"]],
  ["show Makef", ["Makefile"]],
  ["play x --blue m", ["marshal", "mcts"]],
  ["selfplay x --red = v", ["veteran"]],
  ["generate fr", ["frontier"]],
  ["lab x --seed f", []],
])("bash completes sandtable %s", (line, expected) => {
  const completion = `${prefix}/share/bash-completion/completions/sandtable`;
  expect(existsSync(completion)).toBe(true);
  const offered =
    shell(`set +e; . "${completion}"; COMP_WORDS=(sandtable ${line}); COMP_CWORD=${line.split(" ").length}
    _sandtable sandtable "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"; echo "\${COMPREPLY[@]}"`);
  expect(offered).toBe(expected.join(" "));
});

test("without apt, set-up names what is missing and what to install", () => {
  const bare = scratchFolder();
  const said = shell(`ln -s "$(command -v dirname)" ${bare}; ! PATH=${bare} scripts/setup 2>&1`);
  expect(said).toMatch(/missing:.* cmake .* libsodium/);
  expect(said).toContain("wasi-libc");
});
