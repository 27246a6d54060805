// The report as one HTML file with no script. The browser writes the markup, so a player's text stays text.

/** Smaller parts of a map are not worth sharing. */
const LEAST_SHARED = 400;
const SVG = "http://www.w3.org/2000/svg";

/** The page's rules that touch anything in `root`, which is in a document of its own. */
function stylesFor(root: Element, rules: CSSRuleList): string {
  const kept = [...rules].map((rule) => {
    if (rule instanceof CSSMediaRule) {
      const inner = stylesFor(root, rule.cssRules);
      return inner && `@media ${rule.conditionText} {\n${inner}}\n`;
    }
    if (!(rule instanceof CSSStyleRule)) return "";
    const selector = rule.selectorText.replace(/::(before|after|marker)/g, ":is(*)");
    return root.ownerDocument.querySelector(selector) ? `${rule.cssText}\n` : "";
  });
  return kept.join("");
}

/** Every map has the same ground, so each part is written once and then referred to. */
function shareDrawings(root: Element): void {
  const seen = new Map<string, Element>();
  let shared = 0;
  const visit = (element: Element) => {
    const markup = element.tagName === "g" ? element.outerHTML : null;
    if (markup && markup.length < LEAST_SHARED) return;
    const first = markup && seen.get(markup);
    if (first) {
      first.id ||= `drawing-${++shared}`;
      const use = root.ownerDocument.createElementNS(SVG, "use");
      use.setAttribute("href", `#${first.id}`);
      element.replaceWith(use);
      return;
    }
    if (markup) seen.set(markup, element);
    for (const child of [...element.children]) visit(child);
  };
  for (const map of root.querySelectorAll(".report-map > svg")) visit(map);
}

export function plainHtml(sheet: Element, title: string): string {
  const plain = document.implementation.createHTMLDocument(title);
  const frame = plain.body.appendChild(plain.createElement("div"));
  frame.className = "page";
  frame.append(plain.importNode(sheet, true));
  for (const control of frame.querySelectorAll(".report-tool, .review-chart > :not(svg)")) control.remove();
  const styles = [...document.styleSheets].map(({ cssRules }) => stylesFor(frame, cssRules)).join("");
  shareDrawings(frame);
  // An army's colours, which are the page's own work and no text of a player's.
  const colours = document.documentElement.style.cssText;
  return `<!doctype html>
<html lang="en"${colours && ` style="${colours}"`}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${plain.head.innerHTML}
<style>
${styles}</style>
</head>
${plain.body.outerHTML}
</html>
`;
}
