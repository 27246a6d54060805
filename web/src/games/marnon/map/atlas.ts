// What a file says of its map's looks, as the engine writes it under the scenario's `atlas` key.

/** x runs east and y runs south. */
export type Point = [x: number, y: number];

export type LabelKind = "sea" | "river" | "land" | "hills";

export interface Label {
  kind: LabelKind;
  at: Point;
  /** Degrees clockwise. */
  angle: number;
  text: string;
}

export interface Atlas {
  /** The points of each area that has an `at`. Its name and its figures stand at the first. */
  places: { id: string; points: Point[] }[];
  sea: Point[];
  streams: Point[][];
  /** Links along which a river runs, under a bridge that stood before the war. */
  bridged: [string, string][];
  labels: Label[];
  /** Width and height. */
  sheet: Point | null;
  surround: "sea" | "land";
  compass: Point | null;
  cartouche: Point | null;
  /** What the map was traced from, which lies from 0 0. Its data is only in the file. */
  picture?: { type: string; width: number; height: number } | null;
}
