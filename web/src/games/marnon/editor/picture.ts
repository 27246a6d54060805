// The picture that a map is traced from, into the scenario's lines and out again.

import type { Script } from "../../../features/editor/script";
import type { Atlas } from "../map/atlas";

export const PICTURE_DATA = /^picture-data [\w+/= ]+$/;

const LONGEST_SIDE = 1200;
/** Of base64. It keeps a file small enough to send, and many of them fit the browser's storage. */
const MOST_LETTERS = 120_000;
/** Words that are shorter than a mail program's line, in lines that are shorter than the engine's. */
const WORD = /.{1,56}/g;
const WORDS_IN_A_LINE = 64;

export interface Tracing {
  base64: string;
  /** Its height over its width. */
  shape: number;
}

/** Draws the picture afresh, so that only its pixels are kept, and small enough. Rejects what is no picture. */
export async function shrink(file: Blob): Promise<Tracing> {
  const bitmap = await createImageBitmap(file);
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height)); ; scale *= 0.85) {
    canvas.width = Math.ceil(bitmap.width * scale);
    canvas.height = Math.ceil(bitmap.height * scale);
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser cannot draw it");
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const base64 = canvas.toDataURL("image/jpeg", 0.6).split(",")[1] ?? "";
    if (base64.length <= MOST_LETTERS) return { base64, shape: bitmap.height / bitmap.width };
  }
}

/** The picture and the sheet are one size. */
export function sizePicture(script: Script, width: number, shape: number): void {
  const size = `${Math.round(width)} ${Math.max(1, Math.round(width * shape))}`;
  script.state(["sheet"], size, ["at"]);
  script.state(["picture"], size, ["sheet"]);
}

export function keepPicture(script: Script, { base64, shape }: Tracing, width: number): void {
  const words = base64.match(WORD) ?? [];
  const lines: string[] = [];
  while (words.length > 0) lines.push(`picture-data ${words.splice(0, WORDS_IN_A_LINE).join(" ")}`);
  sizePicture(script, width, shape);
  script.set(["picture-data"], lines);
}

export function dropPicture(script: Script): void {
  script.remove(["picture"]);
  script.remove(["picture-data"]);
}

/** A `data:` address, of the raster type that the engine found. */
export function addressOf(script: Script, picture: NonNullable<Atlas["picture"]>): string {
  const data = script.find(["picture-data"]).flatMap(({ words }) => words.slice(1));
  return `data:${picture.type};base64,${data.join("")}`;
}
