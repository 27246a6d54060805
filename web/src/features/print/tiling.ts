// Sizes on paper, in millimetres, and the cutting of a board into tiles.
import type { Box } from "../../ui/camera";
import type { Layout } from "./printer";

export const UNITS = { in: 25.4, mm: 1 };
export type Unit = keyof typeof UNITS;

/** What A4 and Letter both hold inside margins of 10 mm. print.css has the same figures. */
export const PAGE = { width: 189, height: 257 };
/** The most of a board that one page takes, which leaves room for the marks round it. */
export const TILE = { width: 172, height: 230 };

export interface Tile {
  /** "B3": rows are lettered from the top, and columns numbered from the left. */
  name: string;
  /** In the units of the drawing. */
  box: Box;
  neighbours: Partial<Record<"above" | "below" | "left" | "right", string>>;
}

/** "3in" or "40mm". */
export function readSize(text = ""): { amount: number; unit: Unit } | null {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)(in|mm)$/.exec(text) ?? [];
  return unit ? { amount: Number(amount), unit: unit as Unit } : null;
}

/** The fewest spans of at most `most` that cover a length, as nearly equal as the grid allows. */
function spans(start: number, length: number, most: number, grid?: number) {
  const number = Math.ceil(length / (grid ? Math.max(1, Math.floor(most / grid)) * grid : most));
  const each = grid ? Math.ceil(length / grid / number) * grid : length / number;
  return Array.from({ length: number }, (_, index) => ({
    start: start + index * each,
    length: Math.min(each, length - index * each),
  }));
}

/** `scale` is the millimetres to a unit of the drawing. The tiles come row by row. */
export function tilesOf({ board, grid }: Layout, scale: number): Tile[][] {
  const columns = spans(board.x, board.width, TILE.width / scale, grid);
  const rows = spans(board.y, board.height, TILE.height / scale, grid);
  const name = (row: number, column: number) =>
    rows[row] && columns[column] && `${String.fromCharCode(65 + row)}${column + 1}`;
  return rows.map((down, row) =>
    columns.map((across, column) => ({
      name: name(row, column) ?? "",
      box: { x: across.start, y: down.start, width: across.length, height: down.length },
      neighbours: {
        above: name(row - 1, column),
        below: name(row + 1, column),
        left: name(row, column - 1),
        right: name(row, column + 1),
      },
    })),
  );
}
