// The page is held to the oldest browsers that the manual names.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chrome, firefox, safari } from "../../web/browsers.json";
import { scratchFolder } from "../cli/run";

const read = (name: string) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");

test.each(["README.md", "docs/playing.md", "build/sandtable.html"])(
  "%s names the oldest browsers",
  (name) => {
    expect(
      /Chrome or Edge (\d+), Firefox (\d+)(?:,| or) Safari (\d+\.\d+)/.exec(read(name))?.slice(1),
    ).toEqual([chrome, firefox, safari]);
  },
);

test("the built page has the prefix for printing colours, and cloudlibc's notice", () => {
  const page = read("build/sandtable.html");
  const count = (text: string) => page.split(text).length - 1;
  expect(count("-webkit-print-color-adjust:")).toBeGreaterThan(0);
  expect(count("print-color-adjust:")).toBe(2 * count("-webkit-print-color-adjust:"));
  expect(count("Nuxi (")).toBe(1);
});

test("the check finds APIs and CSS that are too new, and passes an API that is tested for", () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, "new.ts"),
    "URL.canParse('');\nrequestIdleCallback(() => {});\ndocument.body.checkVisibility();\ndocument.body.showPopover?.();\n[1].toSorted();\n",
  );
  writeFileSync(
    join(folder, "new.css"),
    "a:popover-open { color: light-dark(red, blue); scrollbar-gutter: var(--x); translate: 0 }",
  );
  const { status, stderr } = spawnSync("node", ["scripts/check-browsers.js", folder], { encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr.match(/\S+(?= is not in)/g)).toEqual([
    ":popover-open",
    "light-dark()",
    "scrollbar-gutter",
    "URL.canParse",
    "requestIdleCallback",
    "Element.checkVisibility",
  ]);
});
