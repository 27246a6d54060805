import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const page = readFileSync(new URL("../../build/sandtable.html", import.meta.url));

test("the page is at most 1.5 MB, with the engine inside it and no other file", () => {
  expect(page.length).toBeLessThanOrEqual(1_500_000);
  const html = String(page);
  expect(html).toMatch(/"H4sI[\w+/]{1000}/);
  const markup = html.replace(/(<script[^>]*>).*?<\/script>/gs, "$1");
  expect(markup.match(/\b(src|href)="(?!data:)[^"]*|url\((?!["']?(data:|#))[^)]*/g)).toBeNull();
});
