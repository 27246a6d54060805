import type { Page } from "@playwright/test";

export function skirmish(statements: string): string {
  const lines = statements.split(";").map((line) => line.trim());
  return `${["sandtable 1", "game frontier", ...lines].join("\n")}\n`;
}

/** The steps of a game file. */
export const recordOf = (file: string) =>
  file
    .split(/^play\n/m)[1]
    ?.trim()
    .split("\n") ?? [];

/** Where the centre of a square or a hex is on the screen. */
export function squarePoint(page: Page, square: string): Promise<[number, number]> {
  return page.evaluate((name) => {
    const board = document.querySelector(".board-area .fr-neatline") as SVGRectElement;
    const [column, row] = [name.charCodeAt(0) - 97, Number(name.slice(1))];
    const hexes = board.parentElement?.dataset.grid === "hexes";
    const x = hexes ? 64.7 + column * 97 : column * 100 + 50;
    const y = board.height.baseVal.value - (hexes ? row * 112 - (column % 2 ? 0 : 56) : row * 100 - 50);
    const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM() ?? undefined);
    return [point.x, point.y] as [number, number];
  }, square);
}

export async function clickSquares(page: Page, ...squares: string[]): Promise<void> {
  for (const square of squares) await page.mouse.click(...(await squarePoint(page, square)));
}

export async function tapSquares(page: Page, ...squares: string[]): Promise<void> {
  for (const square of squares) await page.touchscreen.tap(...(await squarePoint(page, square)));
}

export async function hoverSquare(page: Page, square: string): Promise<void> {
  await page.mouse.move(...(await squarePoint(page, square)));
}

export const pieceOn = (page: Page, square: string) => page.locator(`[data-piece="${square}"]`);
