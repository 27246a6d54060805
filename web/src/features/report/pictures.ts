// A map on the page as a picture file that needs no style sheet, so that any program can draw it.

const PNG_WIDTH = 1600;
const SVG_WIDTH = 900;

const INHERITED = (
  "color fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin " +
  "stroke-dasharray stroke-dashoffset paint-order font-family font-size font-style font-weight text-anchor"
).split(" ");

/** What is saved is the same whichever theme the reader has chosen. */
function byDaylight<T>(work: () => T): T {
  const { dataset } = document.documentElement;
  const { theme = "light" } = dataset;
  dataset.theme = "light";
  try {
    return work();
  } finally {
    dataset.theme = theme;
  }
}

/** Writes the looks of `shown` on its copy as attributes, where they differ from its parent's. */
function fixLooks(shown: Element, copy: Element, parent?: CSSStyleDeclaration): void {
  const looks = getComputedStyle(shown);
  for (const name of INHERITED) {
    const value = looks.getPropertyValue(name);
    if (value !== parent?.getPropertyValue(name))
      copy.setAttribute(name, name === "font-family" ? value : value.replaceAll("px", ""));
    // What stands there may name a variable.
    else copy.removeAttribute(name);
  }
  if (looks.opacity !== "1") copy.setAttribute("opacity", looks.opacity);
  const angle = Number.parseFloat(looks.rotate);
  if (angle) copy.setAttribute("transform", `rotate(${angle}) ${copy.getAttribute("transform") ?? ""}`);
  copy.removeAttribute("class");
  copy.removeAttribute("style");
  const copies = [...copy.children];
  for (const [index, child] of [...shown.children].entries())
    fixLooks(child, copies[index] as Element, looks);
}

export function asSvg(map: SVGSVGElement, width = SVG_WIDTH): Blob {
  const copy = map.cloneNode(true) as SVGSVGElement;
  byDaylight(() => fixLooks(map, copy));
  const box = map.viewBox.baseVal;
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${Math.round((width * box.height) / box.width)}`);
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

export async function asPng(map: SVGSVGElement): Promise<Blob> {
  const box = map.viewBox.baseVal;
  const image = new Image();
  image.src = URL.createObjectURL(asSvg(map, Math.round(PNG_WIDTH * Math.min(1, box.width / box.height))));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("this browser would not draw it");
  return png;
}
