// The picture that a map is traced from, into the scenario's lines and out again.

import { inLines } from "../../../features/armies/pictures";
import { type Fit, scaled } from "../../../features/armies/scale";
import type { Script } from "../../../features/editor/script";
import type { Atlas } from "../map/atlas";

export const PICTURE_DATA = /^picture-data [\w+/= ]+$/;

/** It keeps a file small enough to send, and many of them fit the browser's storage. */
const TRACING: Fit = { longest: 1200, letters: 120_000 };

export interface Tracing {
  address: string;
  /** Its height over its width. */
  shape: number;
}

/** Rejects what is no picture. */
export const shrink = (file: Blob): Promise<Tracing> => scaled(file, TRACING);

/** The picture and the sheet are one size. */
export function sizePicture(script: Script, width: number, shape: number): void {
  const size = `${Math.round(width)} ${Math.max(1, Math.round(width * shape))}`;
  script.state(["sheet"], size, ["at"]);
  script.state(["picture"], size, ["sheet"]);
}

export function keepPicture(script: Script, { address, shape }: Tracing, width: number): void {
  sizePicture(script, width, shape);
  script.set(["picture-data"], inLines("picture-data", address));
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
