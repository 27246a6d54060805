// axe cannot judge text on a gradient or in a drawing, so the colours themselves are held to WCAG's ratios.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const css = readFileSync(new URL("../../web/src/ui/tokens.css", import.meta.url), "utf8");
const coloursIn = (text: string) =>
  Object.fromEntries([...text.matchAll(/--([\w-]+): #(\w{6});/g)].map(([, name, hex]) => [name, hex]));
const THEMES = { light: coloursIn(css.slice(0, css.indexOf('[data-theme="dark"]'))), dark: coloursIn(css) };

function luminance(hex: string): number {
  const [red, green, blue] = [...Buffer.from(hex, "hex")].map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const side of ["red", "blue"]) {
  THEMES.light[`${side}-ink`] = THEMES.light[`${side}-day`];
  THEMES.dark[`${side}-ink`] = THEMES.dark[`${side}-night`];
}

const PAPERS = ["table", "paper", "paper-raised", "paper-sunk"];
const PAIRS: [string, string, number][] = [
  ...["ink", "ink-soft", "red", "red-ink", "blue-ink", "good", "warn"].flatMap((ink) =>
    PAPERS.map((paper) => [ink, paper, 4.5]),
  ),
  ...PAPERS.map((paper) => ["focus", paper, 3]),
  ["on-accent", "accent", 4.5],
  ["map-ink", "map-paper", 4.5],
  ["red-figure", "red-tray", 4.5],
  ["blue-figure", "blue-tray", 4.5],
  // With no hue at all, the sides still differ.
  ["red-tray", "blue-tray", 4.5],
];

test.each(Object.entries(THEMES))("each ink stands out from its ground in the %s theme", (_, colours) => {
  const faint = PAIRS.filter(([ink, ground, least]) => {
    const [dark, pale] = [luminance(colours[ink]), luminance(colours[ground])].sort((a, b) => a - b);
    return (pale + 0.05) / (dark + 0.05) < least;
  });
  expect(faint).toEqual([]);
});
